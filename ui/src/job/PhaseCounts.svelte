<script lang="ts">
  import { flights } from '../state/flights.svelte';
  import { t } from '../text';
  import StateBadge from './StateBadge.svelte';

  /** `total` is the number of flights that the words beside this speak of. */
  const { total }: { total: number } = $props();
</script>

{#if flights.counts.length > 0}
  <span class="phases small">
    {#each flights.counts as { phase, count } (phase)}
      <StateBadge state={phase} text={total > 1 ? t('job-phase-count', { phase, count }) : undefined} />
    {/each}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 4px;
    line-height: 1.25;
  }
</style>
