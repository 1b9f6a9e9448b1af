<script lang="ts">
  import { t } from '../text';
  import { epochMs, inZone } from '../time/zone';
  import type { JobFeed } from './feed.svelte';
  import { moves } from './moves.svelte';
  import { dockDateTime } from './words';

  const MINUTES = [{ minutes: -15 }, { minutes: 15 }];
  const DAYS = [{ days: -1 }, { days: 1 }];

  /** `across`: the hours run from left to right. */
  const { feed, across = false }: { feed: JobFeed; across?: boolean } = $props();
  const proposed = $derived(moves.pending?.byKeyboard ? moves.pending : undefined);

  function stepOf(key: string) {
    const arrow = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'].indexOf(key);
    return (across ? [...DAYS, ...MINUTES] : [...MINUTES, ...DAYS])[arrow];
  }

  function focusedEntry() {
    const chip = document.activeElement?.closest('.grid-event, .timeline-job')?.querySelector('[data-entry]');
    return feed.entries.get(chip?.getAttribute('data-entry') ?? '');
  }

  /** Answers whether the key was used. */
  function use({ key, altKey, ctrlKey, metaKey, shiftKey, repeat, target }: KeyboardEvent): boolean {
    const step = stepOf(key);
    const entry = proposed?.entry ?? (altKey ? focusedEntry() : undefined);
    const isTyping = target instanceof Element && target.matches('textarea, input:not([type=radio], [type=checkbox])');
    if (step && entry?.movable) {
      const from = inZone(proposed?.begin ?? epochMs(entry.begin), entry.zone);
      moves.propose(entry, from.add(step).epochMilliseconds);
    } else if (proposed && key === 'Enter') {
      void moves.move(proposed.entry, proposed.begin, feed);
    } else if (proposed && key === 'Escape') {
      moves.abandon();
    } else if ((ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === 'z' && !isTyping && !repeat) {
      void moves.undo();
    } else {
      if (key === 'Tab') leave();
      return false;
    }
    return true;
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (document.querySelector('dialog[open]') || !use(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function leave() {
    moves.abandon();
    moves.focus = undefined;
  }

  $effect(() => leave);
</script>

<svelte:window {onkeydowncapture} onpointerdowncapture={leave} />

<div role="status">
  {#if proposed}
    {const time = $derived(dockDateTime(proposed.begin, proposed.entry.zone))}
    <p>{t('calendar-move-proposed', { plan: proposed.entry.plan_name, time })}</p>
  {/if}
</div>

<style>
  div {
    position: relative;
    z-index: 1;
  }

  p {
    position: absolute;
    inset: 0 0 auto;
    padding: 8px 16px;
    background: var(--accent);
    color: var(--on-solid);
    font-weight: 560;
  }
</style>
