<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import StateIcon from '../job/StateIcon.svelte';
  import { statusOf } from '../job/status';
  import type { Entry } from './entry';

  const { job }: { job: Entry } = $props();
</script>

{#if job.later && statusOf(job) === 'planned'}
  <Repeat strokeWidth={2.5} />
{:else}
  <StateIcon state={statusOf(job)} />
{/if}
