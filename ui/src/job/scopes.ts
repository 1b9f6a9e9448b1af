import type { JobView, PlanView, Scope } from '../api/types';
import { openEdit as openEditOf } from '../plan/opening';
import { hasTimes } from '../plan/timing';
import { epochMs } from '../time/zone';
import { isWaiting } from './progress';

/** It will fly, or would if its plan were resumed. */
export const isAhead = (job: JobView) =>
  isWaiting(job) || (job.suspended && epochMs(job.end ?? job.begin) > Date.now());

/** Whether the plan has more to fly than this job. */
export const hasOtherJobs = (job: JobView, plan: PlanView) =>
  plan.endless || plan.future_jobs + plan.suspended_jobs > (isAhead(job) ? 1 : 0);

export function editScopes(job: JobView, plan: PlanView): Scope['kind'][] {
  if (plan.trigger.kind === 'on_demand') return plan.ends ? [] : ['plan'];
  if (!hasTimes(plan.trigger.kind)) return [];
  const isScheduled = isAhead(job) && job.kind !== 'immediate' && job.part === 1;
  if (!hasOtherJobs(job, plan)) return isScheduled ? ['job'] : [];
  return isScheduled ? ['job', 'following', 'plan'] : ['plan'];
}

export function openEdit(kind: Scope['kind'], job: JobView, plan: PlanView) {
  if (kind === 'job') return openEditOf({ kind, job: job.id }, !hasOtherJobs(job, plan));
  return openEditOf(kind === 'plan' ? { kind, plan: plan.id } : { kind, plan: plan.id, from: job.begin });
}
