import { call } from '../api/call';
import type { JobView, PlanView, Scope } from '../api/types';
import { hasTimes } from '../plan/timing';
import { navigation } from '../state/navigation.svelte';
import { reportingFailure } from '../state/questions.svelte';
import { t } from '../text';
import { epochMs, inZone } from '../time/zone';
import { isWaiting } from './progress';

/** Whether the plan has more to fly than this job. */
export const hasOtherJobs = (job: JobView, plan: PlanView) =>
  plan.endless || plan.future_jobs > (isWaiting(job) ? 1 : 0);

export function editScopes(job: JobView, plan: PlanView): Scope['kind'][] {
  if (!hasTimes(plan.trigger.kind) || plan.suspended) return [];
  const isEditable = job.actions.includes('move');
  if (!hasOtherJobs(job, plan)) return isEditable ? ['job'] : [];
  return isEditable ? ['job', 'following', 'plan'] : ['plan'];
}

/** A job that is alone on its day gives up the whole day, or an earlier time would first apply on the next one. */
async function followingFrom(job: JobView, { trigger }: PlanView): Promise<string> {
  const starts = trigger.kind === 'conditional' ? trigger.windows : trigger.kind === 'timed' ? trigger.times : [];
  if (starts?.length !== 1) return job.begin;
  const midnight = inZone(job.begin, job.zone).startOfDay().toInstant().toString();
  const jobs = await call('ListJobs', { plan: job.plan, from: midnight, to: job.begin, limit: 1 });
  return jobs.some(({ begin }) => epochMs(begin) < epochMs(job.begin)) ? job.begin : midnight;
}

async function scopeOf(kind: Scope['kind'], job: JobView, plan: PlanView): Promise<Scope> {
  if (kind === 'job') return { kind, job: job.id };
  return kind === 'plan' ? { kind, plan: plan.id } : { kind, plan: plan.id, from: await followingFrom(job, plan) };
}

export const openEdit = (kind: Scope['kind'], job: JobView, plan: PlanView) =>
  reportingFailure(t('job-edit-failed'), async () => {
    navigation.newPlan = {
      dock: plan.dock,
      route: plan.route,
      edit: { scope: await scopeOf(kind, job, plan), plan, job },
    };
  });
