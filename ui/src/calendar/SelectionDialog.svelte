<!-- @component Loaded only when it is wanted, to keep the calendar's first paint small. -->
<script lang="ts">
  import type { ShownDock } from './backdrop.svelte';
  import type { Change } from './change';
  import { applyChanges } from './changes.svelte';
  import type { Filter } from './feed.svelte';
  import MoveJobsDialog from './MoveJobsDialog.svelte';
  import SelectDayDialog from './SelectDayDialog.svelte';
  import { selection } from './selection.svelte';
  import SkipJobsDialog from './SkipJobsDialog.svelte';

  const { zone, docks, filter }: { zone: string; docks: ShownDock[]; filter: Filter } = $props();
  const dialog = $derived(selection.dialog);
  const isFiltered = $derived(Object.values(filter).some((narrowing) => narrowing !== undefined));
  const onclose = () => (selection.dialog = undefined);

  /** Jobs that failed stay selected, for another try. */
  async function onapply(changes: Change[], reason: string) {
    const done = await applyChanges(changes, reason);
    if (done.length === changes.length) return selection.close();
    if (done.length > 0) onclose();
    selection.remove(done.flatMap(({ change, was }) => [change.job.id, was]));
  }
</script>

{#if dialog?.kind === 'skip'}
  <SkipJobsDialog jobs={selection.skippable} {isFiltered} {onapply} {onclose} />
{:else if dialog?.kind === 'move'}
  <MoveJobsDialog jobs={selection.movable} by_ms={dialog.by_ms} {isFiltered} {onapply} {onclose} />
{:else if dialog}
  <SelectDayDialog {zone} {docks} {filter} {onclose} />
{/if}
