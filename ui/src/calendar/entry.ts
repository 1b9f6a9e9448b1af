import { call } from '../api/call';
import type { ConflictKind, JobId, JobView, LaterJob } from '../api/types';
import { livePercent } from '../job/progress';
import { navigation } from '../state/navigation.svelte';
import { reportingFailure } from '../state/questions.svelte';
import { t } from '../text';

type Progress = Pick<
  JobView,
  'state' | 'phase' | 'blocked' | 'percent' | 'reason' | 'part' | 'suspended' | 'ended' | 'followed_by'
>;

/** A job as the calendar shows it. It has a `percent` only while it is on its route. */
export interface Entry extends LaterJob, Progress {
  /** The job's id, once it is stored. */
  id: string;
  /** Of a plan with no end, and too far off to be stored yet. */
  later: boolean;
  movable: boolean;
  stored?: JobView;
  conflict: ConflictKind | undefined;
}

export function storedEntry(job: JobView, conflict: ConflictKind | undefined): Entry {
  return {
    ...job,
    stored: job,
    percent: livePercent(job),
    later: false,
    movable: job.actions.includes('move'),
    conflict,
  };
}

export function laterEntry(job: LaterJob): Entry {
  return {
    ...job,
    id: `${job.plan}@${job.begin}`,
    later: true,
    movable: true,
    conflict: undefined,
    state: 'planned',
    phase: null,
    percent: null,
    reason: job.blocked ? t('calendar-later-blocked') : t('calendar-later-reason'),
    part: 1,
    suspended: false,
    ended: null,
    followed_by: null,
  };
}

/** Stores a later job first. */
export async function jobIdOf({ id, later, plan, begin }: Entry): Promise<JobId> {
  return later ? (await call('StoreLaterJob', { id: plan, begin })).id : id;
}

export function openEntry(entry: Entry | undefined) {
  if (entry) void reportingFailure(t('calendar-not-opened'), async () => (navigation.job = await jobIdOf(entry)));
}
