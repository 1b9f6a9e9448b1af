<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { JobView } from '../api/types';
  import { applyMoves } from '../calendar/changes.svelte';
  import ConflictNote from '../plan/ConflictNote.svelte';
  import { changesJob, reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import { epochMs } from '../time/zone';

  const { job }: { job: JobView } = $props();
  const { id, dock } = untrack(() => job);
  const conflict = new Resource(() => call('GetConflict', { id }));
  const submission = new Submission();

  const changesDocksJob = changesJob((other) => other.dock === dock);
  $effect(() => reloadOn(conflict, (event) => event.kind === 'docks' || changesDocksJob(event)));

  const move = (begin: string) =>
    submission.run(async () => void (await applyMoves([{ job, begin: epochMs(begin) }], '')));
</script>

{#if conflict.value}
  {const free = $derived(conflict.value?.next_free)}
  <ConflictNote conflict={conflict.value} zone={job.zone}>
    {#if free && job.actions.includes('move')}
      <button class="button" aria-busy={submission.busy} onclick={() => move(free)}>{t('conflict-move')}</button>
    {/if}
  </ConflictNote>
{/if}
