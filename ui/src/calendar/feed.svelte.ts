import { SvelteMap } from 'svelte/reactivity';
import { call } from '../api/call';
import { stationEvents } from '../api/events';
import type { CalendarView, DayCount, Event, JobState, JobView, Serial } from '../api/types';
import { severityOf } from '../job/status';
import { Resource } from '../state/resource.svelte';
import { entriesOf, storedEntry, type Entry } from './entry';
import { throttled, same } from './redraw';
import { overlaps, spanOf, timestamp, type Span } from './span';

const THROTTLE_MS = 300;

export interface Filter {
  docks?: Serial[];
  states?: JobState[];
  suspended?: boolean;
  search?: string;
}

export interface Scope extends Span, Filter {
  zone: string;
  most: number;
}

/** All that a view needs to place a job. */
export interface Placement extends Span {
  id: string;
  dock: Serial;
  title: string;
  movable: boolean;
  /** Where there is no room for all, the highest show. */
  severity: number;
}

function placementOf(entry: Entry): Placement {
  const { id, dock, plan_name: title, movable } = entry;
  return { id, dock, title, movable, severity: severityOf(entry), ...spanOf(entry) };
}

/**
 * The jobs of the visible range, for as long as the calling component lives. A view learns only where each one lies;
 * its chip reads the rest from `entries`, so a change of state or progress redraws that chip alone.
 */
export class JobFeed {
  readonly entries = new SvelteMap<string, Entry>();
  placements = $state.raw<Placement[]>([]);
  /** In place of the entries, when there are too many. */
  days = $state.raw<DayCount[]>();
  /** Whether what shows belongs to an earlier scope. */
  busy = $state(true);
  readonly loading = new Resource(() => this.#load());
  readonly #reloadSoon = throttled(THROTTLE_MS, this.loading.reload);
  #scope: Scope | undefined;
  /** Changes that came during a load, which its answer may or may not hold. */
  #overtaking: Event[] | undefined;

  constructor(scope: () => Scope | undefined) {
    $effect(() => stationEvents.subscribe((event) => this.#handle(event)));
    $effect(() => {
      this.#scope = scope();
      this.busy = true;
      void this.loading.reload();
      return () => (this.#scope = undefined);
    });
  }

  #handle(event: Event) {
    this.#overtaking?.push(event);
    this.#patch(event);
    // Filters, counts and conflicts are the station's to work out.
    const outdated = event.kind === 'jobs_changed' && event.jobs.some((job) => this.#concerns(job));
    if (outdated || event.kind === 'jobs' || event.kind === 'everything') this.#reloadSoon();
  }

  #concerns(job: JobView) {
    return this.entries.has(job.id) || (this.#scope !== undefined && overlaps(spanOf(job), this.#scope));
  }

  async #load() {
    const scope = this.#scope;
    if (!scope) return;
    const { start, end, ...rest } = scope;
    const overtaking: Event[] = (this.#overtaking = []);
    const asking = call('GetCalendar', { from: timestamp(start), to: timestamp(end), ...rest });
    const view = await asking.finally(() => (this.#overtaking = undefined));
    if (scope !== this.#scope) return;
    this.#replace(view);
    overtaking.forEach((event) => this.#patch(event));
    this.busy = false;
  }

  #replace(view: CalendarView) {
    const entries = entriesOf(view);
    const days = view.days ?? undefined;
    const kept = Object.fromEntries(entries.map(({ id }) => [id, true]));
    for (const id of [...this.entries.keys()]) if (!kept[id]) this.entries.delete(id);
    for (const entry of entries) {
      const known = this.entries.get(entry.id);
      if (!known || !same(entry, known)) this.entries.set(entry.id, entry);
    }

    const placements = entries.map(placementOf);
    if (!same(placements, this.placements)) this.placements = placements;
    if (!same(days, this.days)) this.days = days;
  }

  #patch(event: Event) {
    if (event.kind === 'progress') {
      const known = this.entries.get(event.job);
      if (known?.stored)
        this.entries.set(known.id, storedEntry({ ...known.stored, percent: event.percent }, known.conflict));
    } else if (event.kind === 'jobs_changed') {
      for (const job of event.jobs) {
        const known = this.entries.get(job.id);
        if (known && !job.superseded) this.entries.set(job.id, storedEntry(job, known.conflict));
      }
    }
  }
}
