<script lang="ts">
  import type { JobView } from '../api/types';
  import StateBadge from '../job/StateBadge.svelte';
  import { statusOf } from '../job/status';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';
  import { formatStamp } from '../time/format';

  const { job }: { job: JobView | null } = $props();
</script>

{#if job}
  <button class="small" title={job.reason} onclick={() => (navigation.job = job.id)}>
    <StateBadge state={statusOf(job)} />
    <span class="link">{formatStamp(job.launched ?? job.begin, job.zone, 'minute')}</span>
  </button>
{:else}
  <span class="soft">{t('plans-no-result')}</span>
{/if}

<style>
  button {
    display: inline-grid;
    justify-items: start;
    gap: 2px;
  }
</style>
