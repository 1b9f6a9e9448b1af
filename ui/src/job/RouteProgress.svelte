<script lang="ts">
  import type { JobView } from '../api/types';
  import { t } from '../text';
  import JobProgress from './JobProgress.svelte';
  import { statusOf } from './status';

  const { job }: { job: JobView } = $props();
  const { percent } = $derived(job);
  const status = $derived(statusOf(job));
</script>

{#if percent !== null && status !== 'preparing' && status !== 'succeeded'}
  <JobProgress {percent} state={status} text={t('job-route-flown', { percent })} />
{/if}
