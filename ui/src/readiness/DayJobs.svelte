<!-- @component Each of a dock's jobs in the next day, with its own verdict. -->
<script lang="ts">
  import type { DayJob } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';
  import { formatDate, formatTimes } from '../time/format';
  import VerdictBadge from './VerdictBadge.svelte';

  const SHOWN_AT_FIRST = 4;

  const { jobs, dock, zone }: { jobs: DayJob[]; dock: string; zone: string } = $props();
  let showsAll = $state(false);
</script>

<div class="day small">
  <ol aria-label={t('readiness-day-of', { dock })}>
    {#each showsAll ? jobs : jobs.slice(0, SHOWN_AT_FIRST) as job (job.id)}
      {const { begin, end } = $derived(job)}
      <li>
        <div><VerdictBadge verdict={job.verdict} /></div>
        <button class="link truncate" onclick={() => (navigation.job = job.id)}>{job.plan_name}</button>
        <time datetime={begin}>
          {t('date-time', { date: formatDate(begin, zone), time: formatTimes({ begin, end }, zone) })}
        </time>
        <span class="soft truncate" title={job.concern?.message}>{job.concern?.message}</span>
      </li>
    {/each}
  </ol>
  {#if jobs.length > SHOWN_AT_FIRST}
    <button class="link" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
      {showsAll ? t('readiness-day-fewer') : t('readiness-day-all', { count: jobs.length })}
    </button>
  {/if}
</div>

<style>
  .day,
  ol,
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }

  .day {
    row-gap: 4px;
    padding-top: 8px;
    border-top: 1px dashed var(--line);
  }

  ol {
    row-gap: 4px;
  }

  li > div {
    display: flex;
    align-self: start;
  }

  .day > button {
    grid-column: 2 / -1;
    justify-self: start;
  }
</style>
