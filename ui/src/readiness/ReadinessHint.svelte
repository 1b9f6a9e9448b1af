<script lang="ts">
  import { untrack } from 'svelte';
  import type { JobId } from '../api/types';
  import VerdictBadge from './VerdictBadge.svelte';
  import { watchReadiness } from './watch.svelte';

  const { id }: { id: JobId } = $props();
  const readiness = watchReadiness(untrack(() => id));
</script>

{#if readiness.value && !readiness.error}
  <span title={readiness.value.concerns[0]?.message}><VerdictBadge verdict={readiness.value.verdict} /></span>
{/if}

<style>
  span {
    display: flex;
    margin-inline-start: 4px;
  }
</style>
