<script lang="ts">
  import { untrack } from 'svelte';
  import type { JobId } from '../api/types';
  import { livePercent } from '../job/progress';
  import StateBadge from '../job/StateBadge.svelte';
  import { statusOf } from '../job/status';
  import { watchJob } from '../job/watch.svelte';
  import LiveButton from '../live/LiveButton.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';

  const { id }: { id: JobId } = $props();
  const job = watchJob(untrack(() => id));
</script>

{#if job.value}
  {const percent = $derived(livePercent(job.value))}
  <div class="row">
    <button class="row" onclick={() => (navigation.job = id)}>
      <span class="small"><StateBadge state={statusOf(job.value)} /></span>
      <span class="link truncate">{job.value.plan_name}</span>
      {#if percent !== null}<span class="push">{t('percent', { percent })}</span>{/if}
    </button>
    <LiveButton job={job.value} />
  </div>
{/if}

<style>
  button {
    flex: 1;
  }
</style>
