<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import type { Readiness, Serial } from '../api/types';
  import Unchecked from '../findings/Unchecked.svelte';
  import HealthDialog from '../health/HealthDialog.svelte';
  import { chosenSite } from '../sites/chosen.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { docks, may } from '../state/station';
  import { t } from '../text';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import Screen from '../widgets/Screen.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import ReadinessRow from './ReadinessRow.svelte';
  import { watchAllReadiness } from './watch.svelte';

  const FILTERS = ['all', 'no_go', 'doubtful', 'go'] as const;
  type Filter = (typeof FILTERS)[number];

  const readiness = watchAllReadiness();
  let filter = $state<Filter>('all');
  let search = $state('');
  let inspected = $state<Serial>();
  const inspectedDock = $derived(docks.value?.find(({ sn }) => sn === inspected));

  const isFound = ({ job, day }: Readiness) =>
    [job.dock_name, job.dock, job.plan_name, ...day.map(({ plan_name }) => plan_name)].some((text) =>
      text.toLowerCase().includes(search.trim().toLowerCase()),
    );
  const ofSite = $derived((readiness.value ?? []).filter(({ job }) => chosenSite.hasDock(job.dock)));
  const found = $derived(ofSite.filter(isFound));
  const withVerdict = (filter: Filter) => found.filter(({ verdict }) => filter === 'all' || verdict === filter);
  const nameOf = (filter: Filter) =>
    t('readiness-filter-name', {
      name: filter === 'all' ? t('readiness-all') : t('verdict', { verdict: filter }),
      count: withVerdict(filter).length,
    });
</script>

<Screen title={t('readiness-title')}>
  <Loaded resource={readiness}>
    {#snippet children(all)}
      {const idle = $derived(chosenSite.docks.length - ofSite.length)}
      {#if all.length === 0}
        <EmptyState icon={ListChecks} title={t('status-nothing-ahead')} text={t('readiness-empty')}>
          {#if may('operator')}
            <button class="button primary" onclick={() => (navigation.newPlan = {})}>
              {t('plan-new')}
            </button>
          {/if}
        </EmptyState>
      {:else}
        <div class="row tools">
          <Segmented label={t('readiness-filter')} choices={FILTERS} bind:value={filter} {nameOf} />
          <div class="push">
            <input aria-label={t('readiness-search')} placeholder={t('readiness-search')} bind:value={search} />
          </div>
        </div>
        <ul class="card" aria-label={t('readiness-list')}>
          {#each withVerdict(filter) as readiness (readiness.job.dock)}
            <ReadinessRow {readiness} onhealth={() => (inspected = readiness.job.dock)} />
          {:else}
            <li class="soft none">{t('readiness-no-match')}</li>
          {/each}
        </ul>
        <Unchecked unchecked={[...new Set(found.flatMap(({ unchecked }) => unchecked))]} />
        <p class="soft small">
          {t('readiness-note')}
          {#if idle > 0}{t('readiness-idle', { count: idle })}{/if}
        </p>
      {/if}
    {/snippet}
  </Loaded>
</Screen>
{#if inspectedDock}<HealthDialog dock={inspectedDock} onclose={() => (inspected = undefined)} />{/if}

<style>
  .tools {
    flex-wrap: wrap;
  }

  .none {
    padding: 16px;
  }
</style>
