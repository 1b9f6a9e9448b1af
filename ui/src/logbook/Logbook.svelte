<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { AircraftView, Event } from '../api/types';
  import type { Saving } from '../records/saving.svelte';
  import { reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { may } from '../state/station';
  import { t } from '../text';
  import { formatDate } from '../time/format';
  import { computerZone } from '../time/zone';
  import Callout from '../widgets/Callout.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import { hoursOf, type EntrySeed } from './entries';
  import EntryDialog from './EntryDialog.svelte';
  import EntryTable from './EntryTable.svelte';
  import TaskList from './TaskList.svelte';

  const PAGE = 50;

  const { aircraft, saving }: { aircraft: AircraftView; saving: Saving } = $props();

  const sn = untrack(() => aircraft.sn);
  const { model, flights, flight_s, batteries, reported, defects } = $derived(aircraft);
  let limit = $state(PAGE);
  let adding = $state.raw<EntrySeed>();

  const entries = new Resource(async () => {
    const found = await call('ListLogEntries', { sn, limit: limit + 1 });
    return found.toSorted(({ entry: one }, { entry: other }) => Date.parse(other.at) - Date.parse(one.at));
  });
  const checks = new Resource(() => call('VerifyLogbook', { sn }));
  const isOutdatedBy = ({ kind }: Event) => ['logbook', 'checks', 'team'].includes(kind);
  $effect(() => {
    void limit;
    return reloadOn(entries, isOutdatedBy);
  });
  $effect(() => reloadOn(checks, isOutdatedBy));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section class="stack scrolls" aria-label={t('logbook-of', { sn })} tabindex="0">
  <div class="row">
    <h2 class="truncate">{[model, sn].filter(Boolean).join(' · ')}</h2>
    <button
      class="button push"
      aria-busy={saving.work.busy}
      onclick={() => saving.save({ file: 'logbook.csv', aircraft: sn })}
    >
      <Download />{t('logbook-export')}
    </button>
    {#if may('operator')}
      <button class="button primary" onclick={() => (adding = {})}>
        <Plus />{t('logbook-add')}
      </button>
    {/if}
  </div>
  {#each checks.value?.filter(({ is_intact }) => !is_intact) ?? [] as { message } (message)}<Callout
      tone="danger"
      text={message}
    />{/each}
  {#if checks.error}<Callout tone="danger" text={checks.error.message} />{/if}
  {#each defects as { id, text } (id)}
    <Callout tone="danger" text={t('logbook-defect', { text })}>
      {#if may('operator')}
        <button class="button" onclick={() => (adding = { kind: 'rectification', of: id, about: text })}>
          {t('logbook-rectify')}
        </button>
      {/if}
    </Callout>
  {/each}
  <div class="pair">
    <dl class="card facts">
      <dt>{t('logbook-logged')}</dt>
      <dd>{t('logbook-totals', { flights, hours: hoursOf(flight_s) })}</dd>
      {#if reported.flights !== null && reported.flight_s !== null}
        <dt>{t('logbook-reported')}</dt>
        <dd>{t('logbook-totals', { flights: reported.flights, hours: hoursOf(reported.flight_s) })}</dd>
      {/if}
      {#each batteries as { sn: battery, cycles }, index (index)}<dt>{t('dock-battery')}</dt>
        <dd>{t('logbook-cycles', { sn: battery, cycles })}</dd>{/each}
      {#if reported.serviced}<dt>{t('logbook-serviced')}</dt>
        <dd>{formatDate(reported.serviced, computerZone)}</dd>{/if}
      {#if checks.value?.length && checks.value.every(({ is_intact }) => is_intact)}<dt>{t('logbook-integrity')}</dt>
        <dd>{t('logbook-intact')}</dd>{/if}
    </dl>
    <TaskList {aircraft} ondone={(seed) => (adding = seed)} />
  </div>
  <Loaded resource={entries}>
    {#snippet children(found)}
      {#if found.length > 0}
        <EntryTable entries={found.slice(0, limit)} oncorrect={(seed) => (adding = seed)} />
        {#if found.length > limit}<p>
            <button class="link" onclick={() => (limit += 4 * PAGE)}>{t('logbook-older')}</button>
          </p>{/if}
      {:else}<p class="soft">{t('logbook-empty')}</p>{/if}
    {/snippet}
  </Loaded>
</section>

{#if adding}<EntryDialog {sn} seed={adding} onclose={() => (adding = undefined)} />{/if}

<style>
  section > :global(*) {
    flex: none;
  }

  dl {
    align-content: start;
    padding: 12px 14px;
    font-size: 13px;
  }
</style>
