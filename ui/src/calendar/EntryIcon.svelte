<script lang="ts">
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import Repeat from '@lucide/svelte/icons/repeat';
  import StateIcon from '../job/StateIcon.svelte';
  import { statusOf } from '../job/status';
  import type { Entry } from './entry';

  const { job }: { job: Entry } = $props();
</script>

{#if job.later && !job.blocked}
  <Repeat strokeWidth={2.5} />
{:else if job.suspended}
  <CirclePause strokeWidth={2.5} />
{:else}
  <StateIcon state={statusOf(job)} />
{/if}
