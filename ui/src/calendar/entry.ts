import type { CalendarView, ConflictKind, JobView, LaterJob } from '../api/types';
import { awaitsResume, livePercent } from '../job/progress';
import { navigation } from '../state/navigation.svelte';
import { reportingFailure } from '../state/questions.svelte';
import { may } from '../state/station';
import { t } from '../text';
import { jobIdOf, laterId } from './later';

type Progress = Pick<
  JobView,
  'state' | 'phase' | 'percent' | 'reason' | 'part' | 'ended' | 'followed_by' | 'can_reschedule' | 'can_restore'
>;

/** A job as the calendar shows it. It has a `percent` only while it is on its route. */
export interface Entry extends Omit<LaterJob, 'conflict'>, Progress {
  /** The job's id, once it is stored. */
  id: string;
  /** Of a plan with no end, and too far off to be stored yet. */
  later: boolean;
  /** It waits, or it was missed and can be planned again. */
  movable: boolean;
  skippable: boolean;
  stored?: JobView;
  conflict: ConflictKind | undefined;
}

export function storedEntry(job: JobView, conflict: ConflictKind | undefined): Entry {
  return {
    ...job,
    stored: job,
    percent: livePercent(job),
    later: false,
    movable: may('operator') && (job.actions.includes('move') || job.can_reschedule || awaitsResume(job)),
    skippable: job.actions.includes('cancel'),
    conflict,
  };
}

function laterReason({ suspended, blocked }: LaterJob) {
  if (suspended) return t('calendar-later-suspended');
  return blocked ? t('calendar-later-blocked') : t('calendar-later-reason');
}

function laterEntry(job: LaterJob): Entry {
  return {
    ...job,
    id: laterId(job),
    later: true,
    movable: may('operator'),
    skippable: true,
    can_reschedule: false,
    can_restore: false,
    conflict: job.conflict ?? undefined,
    state: job.suspended ? 'canceled' : 'planned',
    phase: null,
    percent: null,
    reason: laterReason(job),
    part: 1,
    ended: null,
    followed_by: null,
  };
}

export function entriesOf({ jobs, later, conflicts }: CalendarView): Entry[] {
  const conflictOf = Object.fromEntries(conflicts.map(({ job, kind }) => [job, kind]));
  return [...jobs.map((job) => storedEntry(job, conflictOf[job.id])), ...later.map(laterEntry)];
}

export function openEntry(entry: Entry | undefined) {
  if (entry) void reportingFailure(t('calendar-not-opened'), async () => (navigation.job = await jobIdOf(entry)));
}
