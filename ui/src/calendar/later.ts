// A later job has no id until it is stored, and nothing can be done to it without one.

import { asApiError, call } from '../api/call';
import type { ApiError, JobId, JobView } from '../api/types';
import { epochMs } from '../time/zone';
import type { Target } from './change';
import { timestamp } from './span';

/** What the page calls such a job. */
export const laterId = ({ plan, begin }: Pick<JobView, 'plan' | 'begin'>) => `${plan}@${begin}`;

/** Stores a later job first. */
export async function jobIdOf({ id, later, plan, begin }: Target): Promise<JobId> {
  return later ? (await call('StoreLaterJob', { id: plan, begin })).id : id;
}

/** For each job, by the page's id for it: its id at the station, or why it could not be stored. */
export async function storedIds(jobs: readonly Target[]): Promise<Map<string, JobId | ApiError>> {
  const ids = new Map<string, JobId | ApiError>(jobs.filter(({ later }) => !later).map(({ id }) => [id, id]));
  // Storing a plan's job stores those before it.
  const later = jobs.filter(({ later }) => later).sort((one, other) => epochMs(other.begin) - epochMs(one.begin));
  for (const job of later) {
    if (ids.has(job.id)) continue;
    const ofPlan = later.filter(({ id, plan }) => plan === job.plan && !ids.has(id));
    try {
      ids.set(job.id, await jobIdOf(job));
      if (ofPlan.length === 1) continue;
      const span = { from: ofPlan.at(-1)?.begin, to: timestamp(epochMs(job.begin)) };
      for (const stored of await call('ListJobs', { plan: job.plan, ...span }))
        if (!stored.superseded && !stored.follows) ids.set(laterId(stored), stored.id);
    } catch (thrown) {
      for (const { id } of ofPlan) if (!ids.has(id)) ids.set(id, asApiError(thrown));
    }
  }
  return ids;
}
