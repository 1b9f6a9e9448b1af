// Each way of keeping a resource current loads it at once, and returns the function that stops it: for an effect.

import { untrack } from 'svelte';
import { stationEvents } from '../api/events';
import type { Event, JobView } from '../api/types';
import type { Resource } from './resource.svelte';

type Reloadable = Pick<Resource<unknown>, 'reload'>;

export function reloadOn(resource: Reloadable, isOutdatedBy: (event: Event) => boolean) {
  void untrack(resource.reload);
  return stationEvents.subscribe((event) => {
    if (event.kind === 'everything' || isOutdatedBy(event)) void resource.reload();
  });
}

/** For what changes with no event. */
export function reloadEvery(resource: Reloadable, interval_ms: number) {
  void untrack(resource.reload);
  const timer = setInterval(resource.reload, interval_ms);
  return () => clearInterval(timer);
}

/** For `reloadOn`: whether an event may have changed a job that matters. */
export function changesJob(matters: (job: JobView) => boolean = () => true) {
  return (event: Event) => event.kind === 'jobs' || (event.kind === 'jobs_changed' && event.jobs.some(matters));
}
