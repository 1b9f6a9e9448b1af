import type { Calendar } from 'fullcalendar';
import { SvelteMap } from 'svelte/reactivity';
import { call } from '../api/call';
import type { Event, JobId, JobView, Serial } from '../api/types';
import { Resource } from '../state/resource.svelte';
import { overlaps, spanOf, type Span } from './span';

const PAGE_SIZE = 1000;

interface Scope extends Span {
  dock: Serial | undefined;
}

const eventOf = (job: JobView) => ({ id: job.id, title: job.plan_name, ...spanOf(job) });
const timestamp = (ms: number) => new Date(ms).toISOString();

async function listJobs({ start, end, dock }: Scope): Promise<JobView[]> {
  const filter = { from: timestamp(start), to: timestamp(end), dock, limit: PAGE_SIZE };
  const jobs: JobView[] = [];
  for (;;) {
    const page = await call('ListJobs', { ...filter, offset: jobs.length });
    jobs.push(...page);
    if (page.length < PAGE_SIZE) return jobs;
  }
}

/**
 * The jobs of the visible range. FullCalendar learns only where each one lies; its chip reads the rest from `jobs`,
 * so a change of state or progress redraws that chip alone.
 */
export class JobFeed {
  readonly jobs = new SvelteMap<JobId, JobView>();
  readonly loading = new Resource(() => this.#load());
  #calendar: Calendar | undefined;
  #scope: Scope | undefined;
  /** Changes that came during a load, which its answer may or may not hold. */
  #overtaking: Event[] | undefined;

  show(calendar: Calendar, scope: Scope) {
    this.#calendar = calendar;
    this.#scope = scope;
    void this.loading.reload();
  }

  stop() {
    this.#calendar = undefined;
  }

  handle = (event: Event) => {
    if (event.kind === 'jobs' || event.kind === 'everything') {
      void this.loading.reload();
    } else {
      this.#overtaking?.push(event);
      this.#apply(event);
    }
  };

  async #load() {
    const scope = this.#scope;
    if (!scope) return;
    const overtaking: Event[] = (this.#overtaking = []);
    const jobs = await listJobs(scope).finally(() => (this.#overtaking = undefined));
    if (scope !== this.#scope) return;
    this.#replace(jobs);
    overtaking.forEach((event) => this.#apply(event));
  }

  #replace(jobs: JobView[]) {
    const calendar = this.#calendar;
    calendar?.batchRendering(() => {
      calendar.removeAllEventSources();
      calendar.removeAllEvents();
      this.jobs.clear();
      for (const job of jobs) this.jobs.set(job.id, job);
      calendar.addEventSource([...this.jobs.values()].map(eventOf));
    });
  }

  #apply(event: Event) {
    if (event.kind === 'jobs_changed') {
      this.#calendar?.batchRendering(() => event.jobs.forEach((job) => this.#put(job)));
    } else if (event.kind === 'progress') {
      const job = this.jobs.get(event.job);
      if (job) this.jobs.set(job.id, { ...job, percent: event.percent });
    }
  }

  #put(job: JobView) {
    const known = this.jobs.get(job.id);
    const span = spanOf(job);
    if (known) {
      this.jobs.set(job.id, job);
      const before = spanOf(known);
      if (before.start === span.start && before.end === span.end) return;
      this.#calendar?.getEventById(job.id)?.setDates(span.start, span.end);
    } else if (this.#scope && overlaps(span, this.#scope) && (this.#scope.dock ?? job.dock) === job.dock) {
      this.jobs.set(job.id, job);
      this.#calendar?.addEvent(eventOf(job));
    }
  }
}
