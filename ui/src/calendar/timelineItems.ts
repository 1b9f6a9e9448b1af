import { mount, unmount } from 'svelte';
import type { DataGroup, DataItem } from 'vis-timeline';
import { formatZone } from '../time/format';
import type { DockBackdrop, ShownDock } from './backdrop.svelte';
import { openEntry } from './entry';
import type { JobFeed, Placement } from './feed.svelte';
import JobEvent from './JobEvent.svelte';
import { inLanes } from './span';
import { blackoutName } from './words';

const JOB_HEIGHT = 40;
const LEAST_MS = 45 * 60_000;
/** More would be too thin to see, and share lanes. */
const MOST_LANES = 4;

/** vis-timeline reads a string as HTML, so `content` stays empty and all words go in as elements. */
export type Item = DataItem & { id: string; words?: string };

function element(tag: string, className: string, textContent = '') {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/** A dock's row names its zone if that is not the axis's. */
export function rowOf({ sn, name, zone }: ShownDock, order: number, axisZone: string, at: number) {
  const content = element('div', 'timeline-dock');
  content.append(element('strong', 'truncate', name));
  if (zone !== axisZone) content.append(element('span', 'truncate soft', formatZone(zone, at)));
  content.title = [...content.children].map((line) => line.textContent).join('\n');
  return { id: sn, content, order } satisfies DataGroup & { order: number };
}

const laneStyle = (lane: number, height: number) => `margin-top: ${lane * height}px; height: ${height}px`;

export function jobItems(placements: Placement[]): Item[] {
  const byDock: Record<string, Placement[]> = Object.create(null);
  for (const job of placements)
    (byDock[job.dock] ??= []).push({ ...job, end: Math.max(job.end, job.start + LEAST_MS) });
  return Object.values(byDock)
    .flatMap(inLanes)
    .map(({ id, dock, start, end, movable, trouble, lane, lanes }) => ({
      id,
      group: dock,
      start,
      end,
      type: 'range',
      content: '',
      editable: { updateTime: movable, updateGroup: false, remove: false },
      className: `${lanes > 1 ? 'timeline-shared' : ''} ${trouble > 0 ? 'timeline-trouble' : ''}`.trim(),
      style: laneStyle(lane % MOST_LANES, JOB_HEIGHT / Math.min(lanes, MOST_LANES)),
    }));
}

export function backdropItems(docks: DockBackdrop[]): Item[] {
  return docks.flatMap(({ dock, nights, blackouts }) =>
    [
      ...nights.map((night) => ({ ...night, className: 'backdrop-night' })),
      ...blackouts.map(({ name, ...span }) => ({ ...span, className: 'backdrop-blackout', words: blackoutName(name) })),
    ].map((shade, index) => ({ ...shade, id: `${dock.sn} ${index}`, group: dock.sn, type: 'background', content: '' })),
  );
}

/** An item that began before the hours that show would have its words there too, so they are indented by as much. */
export function keepWordsInSight(timeline: HTMLElement) {
  const edge = timeline.querySelector('.vis-panel.vis-center')?.getBoundingClientRect().left ?? 0;
  const contents = [...timeline.querySelectorAll<HTMLElement>('.timeline-job, .backdrop-name')];
  // All are measured before any is changed, or each would cost a layout.
  const lefts = contents.map((content) => content.getBoundingClientRect().left);
  for (const [index, { style }] of contents.entries()) {
    const hidden = Math.round(edge - (lefts[index] ?? edge));
    style.setProperty('--out-of-sight', hidden > 0 ? `${hidden}px` : '');
  }
}

/** Makes each item's content when it first comes into sight. */
export class Contents {
  readonly #chips = new Map<string, { box: HTMLElement; chip: ReturnType<typeof mount> }>();
  readonly #feed: JobFeed;
  readonly #zone: string;

  constructor(feed: JobFeed, zone: string) {
    this.#feed = feed;
    this.#zone = zone;
  }

  of({ id, words }: Item): HTMLElement {
    const feed = this.#feed;
    const known = this.#chips.get(id);
    if (known) return known.box;
    if (!feed.entries.has(id)) return element('span', 'backdrop-name', words);
    const box = element('button', 'timeline-job');
    // The pointer's clicks are told from its drags further up.
    box.onclick = ({ detail }) => detail === 0 && openEntry(feed.entries.get(id));
    this.#chips.set(id, {
      box,
      chip: mount(JobEvent, { target: box, props: { id, feed, zone: this.#zone, box, least_ms: LEAST_MS } }),
    });
    return box;
  }

  forget(ids: Iterable<string> = this.#chips.keys()) {
    for (const id of ids) {
      const known = this.#chips.get(id);
      if (known) void unmount(known.chip);
      this.#chips.delete(id);
    }
  }
}
