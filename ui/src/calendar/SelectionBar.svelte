<!-- @component What is selected, what can be done with it, and the keys for both. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { stationEvents } from '../api/events';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';
  import Spinner from '../widgets/Spinner.svelte';
  import type { ShownDock } from './backdrop.svelte';
  import { applyChanges } from './changes.svelte';
  import type { Filter, JobFeed } from './feed.svelte';
  import { focusedEntry, isTyping, pick } from './picking';
  import { selection } from './selection.svelte';
  import type { Span } from './span';

  interface Props {
    feed: JobFeed;
    /** The days that show. */
    range: Span | undefined;
    zone: string;
    docks: ShownDock[];
    filter: Filter;
  }

  const { feed, range, zone, docks, filter }: Props = $props();
  const { jobs, skippable, movable, restorable } = $derived(selection);
  const isReady = $derived(selection.loading === 0);
  let restoring = $state(false);

  $effect(() => stationEvents.subscribe((event) => selection.follow(event)));

  const selectAll = () => range && selection.addSpan(range, filter);
  const skip = () => isReady && skippable.length > 0 && (selection.dialog = { kind: 'skip' });
  const move = () => isReady && movable.length > 0 && (selection.dialog = { kind: 'move', by_ms: 0 });

  async function restore() {
    if (restoring) return;
    restoring = true;
    const done = await applyChanges(restorable.map((job) => ({ kind: 'restore', job })));
    restoring = false;
    if (done.length > 0) selection.close();
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (event.defaultPrevented || event.altKey || isTyping(event) || document.querySelector('dialog[open]')) return;
    const key = `${event.ctrlKey || event.metaKey ? 'Control+' : ''}${event.key.toLowerCase()}`;
    const focused = key === ' ' ? focusedEntry(feed) : undefined;
    if (focused) pick(focused, event, feed);
    else if (key === 'Control+a') void selectAll();
    else if (!selection.isOpen) return;
    else if (key === 'delete') skip();
    else if (key === 'm') move();
    else if (key === 'escape' && !document.querySelector('.grid-popover, .menu [aria-expanded=true]'))
      selection.close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window {onkeydowncapture} />

{#if selection.isOpen}
  <section class="row" aria-label={t('selection')}>
    <p class="row" role="status">
      {#if !isReady}<Spinner />{/if}
      <strong>{t('selection-count', { count: jobs.length })}</strong>
      <span class="soft truncate">{selection.note ?? (jobs.length === 0 ? t('selection-hint') : '')}</span>
    </p>
    <button class="button quiet" onclick={() => (selection.dialog = { kind: 'day' })}>{t('selection-day')}</button>
    <button class="button quiet" aria-keyshortcuts="Control+A" onclick={selectAll}>{t('selection-all')}</button>
    {#if restorable.length > 0}
      <button class="button" disabled={!isReady} aria-busy={restoring} onclick={restore}>
        <Undo />{t('selection-action', { kind: 'restore', count: restorable.length })}
      </button>
    {/if}
    <button class="button" disabled={!isReady || movable.length === 0} aria-keyshortcuts="M" onclick={move}>
      <CalendarClock />{t('selection-action', { kind: 'move', count: movable.length })}
    </button>
    <button class="button" disabled={!isReady || skippable.length === 0} aria-keyshortcuts="Delete" onclick={skip}>
      <Ban />{t('selection-action', { kind: 'skip', count: skippable.length })}
    </button>
    <IconButton icon={X} label={t('selection-close')} onclick={() => selection.close()} />
  </section>
{/if}
{#if selection.dialog}
  {#await import('./SelectionDialog.svelte') then { default: SelectionDialog }}
    <SelectionDialog {zone} {docks} {filter} />
  {/await}
{/if}

<style>
  /* Below the jobs, which then stay under the pointer; but before them for the Tab key. */
  section {
    --control-height: 28px;

    flex: none;
    flex-wrap: wrap;
    order: 1;
    gap: 4px 8px;
    padding: 6px 12px;
    border-top: 1px solid var(--accent);
    background: var(--accent-wash);
    font-size: 13px;
  }

  p {
    flex: 1 1 140px;
  }

  strong {
    flex: none;
    font-weight: 620;
  }
</style>
