<script lang="ts">
  import type { JobView } from '../api/types';
  import JobProgress from '../job/JobProgress.svelte';
  import { livePercent } from '../job/progress';
  import StateBadge from '../job/StateBadge.svelte';
  import { formatTimes } from '../time/format';

  const { job, zone, selected }: { job: JobView; zone: string; selected: boolean } = $props();
  const percent = $derived(livePercent(job));
</script>

<div class={['job', { selected }]}>
  <time>{formatTimes(job, zone)}</time>
  <span><StateBadge state={job.state} /></span>
  <strong class="truncate">{job.plan_name}</strong>
  <span class="truncate">{job.dock_name}</span>
  {#if percent === null}
    <span class="truncate soft" title={job.reason}>{job.reason}</span>
  {:else}
    <JobProgress {percent} state={job.state} />
  {/if}
</div>

<style>
  .job {
    display: grid;
    grid-template-columns: 130px 124px minmax(0, 3fr) minmax(0, 2fr) minmax(0, 5fr);
    align-items: center;
    gap: 12px;
    padding: 7px 20px;
    border-bottom: 1px solid var(--line);
  }

  .job:hover,
  .selected {
    background: var(--hover);
  }

  .selected {
    box-shadow: inset 3px 0 var(--accent);
  }

  strong {
    font-weight: 600;
  }
</style>
