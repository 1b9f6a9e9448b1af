// What a click or a key does to the job that it is aimed at.

import { openEntry, type Entry } from './entry';
import type { JobFeed } from './feed.svelte';
import { selection, selects } from './selection.svelte';

export function focusedEntry(feed: JobFeed): Entry | undefined {
  const chip = document.activeElement?.closest('.grid-event, .timeline-job')?.querySelector('[data-entry]');
  return feed.entries.get(chip?.getAttribute('data-entry') ?? '');
}

export function pick(entry: Entry, { shiftKey }: Partial<Pick<MouseEvent, 'shiftKey'>>, feed: JobFeed) {
  if (shiftKey) selection.extendTo(entry, feed.entries.values());
  else selection.toggle(entry);
}

/** Enter always opens a job, so that one can be looked at while others are selected. */
export function openOrPick(entry: Entry | undefined, event: MouseEvent, feed: JobFeed) {
  if (entry && event.type !== 'keydown' && selects(event)) pick(entry, event, feed);
  else openEntry(entry);
}

export const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches('textarea, input:not([type=radio], [type=checkbox])');
