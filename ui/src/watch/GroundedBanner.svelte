<script lang="ts">
  import OctagonX from '@lucide/svelte/icons/octagon-x';
  import type { Grounding } from '../api/types';
  import PhaseCounts from '../job/PhaseCounts.svelte';
  import { flights } from '../state/flights.svelte';
  import { ask, reportingFailure } from '../state/questions.svelte';
  import { docks, may, station, team } from '../state/station';
  import { t } from '../text';
  import { formatDateTime } from '../time/format';
  import { computerZone } from '../time/zone';
  import { setGrounding } from './grounding';
  import { absentOwners, flightsUnderWay } from './underWay';

  const { grounding }: { grounding: Grounding } = $props();
  const unconfirmed = $derived(station.value?.unconfirmed_grounding);
  const count = $derived(flightsUnderWay(flights.jobs, docks.value ?? []).length);
  const mayChange = $derived(may('operator') && !team.value?.view_only);
  const offersRecall = $derived(
    mayChange && !grounding.recall && (count > 0 || absentOwners(docks.value ?? []).length > 0),
  );
  const underWay = $derived.by(() => {
    if (flights.countOf('returning') === count) return t('ground-returning', { count });
    if (offersRecall) return t('grounded-flying', { count });
    return grounding.recall && !unconfirmed ? t('grounded-recalled', { count }) : t('grounded-under-way', { count });
  });

  const recall = () =>
    reportingFailure(t('recall-failed'), async () => {
      if (await ask({ title: t('recall-title'), paragraphs: [t('recall-text')], action: t('recall') }))
        await setGrounding({ grounded: true, recall: true });
    });

  const allow = () =>
    reportingFailure(t('allow-failed'), async () => {
      const paragraphs = team.value ? [t('allow-team-text'), t('allow-text')] : [t('allow-text')];
      if (await ask({ title: t('allow-title'), paragraphs, action: t('allow') }))
        await setGrounding({ grounded: false });
    });
</script>

<div class="row" role="alert">
  <span><OctagonX /></span>
  <p>
    <strong>{unconfirmed?.title ?? t('grounded')}</strong>
    {unconfirmed?.message ?? t('grounded-since', { when: formatDateTime(grounding.since, computerZone) })}
    {#if count > 0}{underWay}{/if}
  </p>
  <PhaseCounts total={count} />
  {#if offersRecall}<button class="button" onclick={recall}>{t('recall')}</button>{/if}
  {#if mayChange}<button class="button" onclick={allow}>{t('allow')}</button>{/if}
</div>

<style>
  div {
    flex: none;
    gap: 10px;
    padding: 8px 16px;
    background: var(--alarm);
    color: white;
  }

  span {
    display: flex;
    font-size: 20px;
  }

  p {
    flex: 1;
  }

  strong {
    margin-inline-end: 6px;
    font-size: 16px;
    font-weight: 750;
  }

  .button {
    border-color: transparent;
    outline-color: white;
  }

  @media (max-width: 700px) {
    div {
      flex-wrap: wrap;
    }

    p {
      flex-basis: 80%;
    }
  }
</style>
