<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Download from '@lucide/svelte/icons/download';
  import Mail from '@lucide/svelte/icons/mail';
  import Printer from '@lucide/svelte/icons/printer';
  import { call } from '../api/call';
  import { printPage } from '../api/files';
  import type { GetReport } from '../api/types';
  import DayInput from '../plan/DayInput.svelte';
  import { chosenSite } from '../sites/chosen.svelte';
  import { reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { may } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { toast } from '../state/toast.svelte';
  import { t } from '../text';
  import { formatDay } from '../time/format';
  import { addDays, computerZone, dayIn, inZone } from '../time/zone';
  import Callout from '../widgets/Callout.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import { endsAJob, noFilter, queryOf } from './filter';
  import ResultBars from './ResultBars.svelte';
  import ResultTotals from './ResultTotals.svelte';
  import type { Saving } from './saving.svelte';
  import WeeklyMail from './WeeklyMail.svelte';

  const { saving }: { saving: Saving } = $props();

  const today = dayIn(Date.now(), computerZone);
  const monday = addDays(today, 1 - inZone(Date.now(), computerZone).dayOfWeek);
  let days = $state({ firstDay: monday, lastDay: addDays(monday, 6) });
  const turn = (by: number) => (days = { firstDay: addDays(days.firstDay, by), lastDay: addDays(days.lastDay, by) });

  /** The station counts the days, and a browser may be in another zone. */
  let zone = $state(computerZone);
  const period = $derived.by(() => {
    const { from, to } = queryOf({ ...noFilter(), ...days }, zone);
    return from && to ? { from, to, site: chosenSite.site?.id } : undefined;
  });
  const report = new Resource(async () => (period ? call('GetReport', period) : null));
  $effect(() => {
    void period;
    return reloadOn(report, endsAJob);
  });

  $effect(() => {
    if (report.value) zone = report.value.zone;
  });

  const work = new Submission();
  const print = (period: GetReport) =>
    work.run(async () => printPage((await call('Export', { file: 'report.html', ...period })).text));
  const send = (period: GetReport) =>
    work.run(() => call('SendReport', period).then(() => toast.show(t('reports-sent'))));
</script>

<div class="row period">
  <IconButton icon={ChevronLeft} label={t('reports-earlier')} disabled={!period} onclick={() => turn(-7)} />
  <DayInput aria-label={t('records-from')} bind:value={days.firstDay} />
  <DayInput aria-label={t('records-to')} bind:value={days.lastDay} />
  <IconButton icon={ChevronRight} label={t('reports-later')} disabled={!period} onclick={() => turn(7)} />
  {#if period}
    <button class="button push" onclick={() => print(period)}><Printer />{t('reports-print')}</button>
    <button class="button" onclick={() => saving.save({ file: 'report.html', ...period })}>
      <Download />{t('reports-save')}
    </button>
    {#if may('operator')}
      <button class="button" aria-busy={work.busy} onclick={() => send(period)}>
        <Mail />{t('reports-send')}
      </button>
    {/if}
    <button class="button" aria-busy={saving.work.busy} onclick={() => saving.saveAuditPack(period)}>
      <Archive />{t('reports-pack')}
    </button>
  {/if}
</div>
{#if work.error}<Callout tone="danger" text={work.error.message} />{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="stack report scrolls" role="region" aria-label={t('records-view', { view: 'reports' })} tabindex="0">
  <Loaded resource={report}>
    {#snippet children(found)}
      {#if found}
        <ResultTotals totals={found.totals} />
        <div class="pair">
          <ResultBars title={t('reports-by-day')} rows={found.days.map(([day, totals]) => [formatDay(day), totals])} />
          <div class="stack">
            <ResultBars title={t('records-view', { view: 'docks' })} rows={found.docks} />
            {#if found.reasons.length > 0}
              <section class="card reasons" aria-label={t('reports-reasons')}>
                <h3>{t('reports-reasons')}</h3>
                {#each found.reasons as [reason, count] (reason)}<p><strong>{count} ×</strong> {reason}</p>{/each}
              </section>
            {/if}
          </div>
        </div>
      {/if}
    {/snippet}
  </Loaded>
  {#if may('admin')}<WeeklyMail />{/if}
</div>

<style>
  .period :global(input) {
    width: 116px;
  }

  .pair {
    align-items: start;
  }

  .reasons {
    display: grid;
    gap: 6px;
    padding: 12px 14px;
    font-size: 13px;
  }
</style>
