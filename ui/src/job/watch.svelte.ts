import { call } from '../api/call';
import type { JobId } from '../api/types';
import { reloadOn } from '../state/reloading';
import { Resource } from '../state/resource.svelte';

/** A job that stays current for as long as the calling component lives. */
export function watchJob(id: JobId) {
  const job = new Resource(() => call('GetJob', { id }));
  $effect(() =>
    reloadOn(job, (event) => {
      if (event.kind === 'progress' && event.job === id && job.value) {
        job.value = { ...job.value, percent: event.percent };
      }
      if (event.kind === 'jobs_changed') return event.jobs.some((other) => other.id === id || other.follows === id);
      return event.kind === 'jobs';
    }),
  );
  return job;
}
