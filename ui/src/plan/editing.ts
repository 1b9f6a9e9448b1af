import { stepsOfPlan } from '../steps/tree';
import { dayIn, laptopZone, timeIn } from '../time/zone';
import { newDraft, type Draft, type Edit } from './draft';
import { readLimits } from './limits';
import { readRepeat } from './repeat';
import { timingFor } from './timing';

/** The form as the plan would have filled it. For one job, the days and times are that job's alone. */
export function draftOfEdit({ scope, plan, job }: Edit): Draft {
  const { trigger, auto_resume: resume } = plan;
  const start = job ? Date.parse(job.begin) : Date.now();
  const timing = timingFor(job && { kind: 'slot', start, end: start }, job?.zone ?? laptopZone, start);
  const draft: Draft = {
    ...newDraft(plan.dock, { id: plan.route, rth_altitude: plan.rth_altitude }, timing),
    name: plan.name,
    positioning: plan.positioning,
    limits: readLimits(plan.limits),
    steps: stepsOfPlan(plan),
  };
  if (resume) {
    draft.resume = {
      on: true,
      times: resume.times,
      minBattery: resume.min_battery,
      withinMin: resume.within_min ?? null,
    };
  }
  if (trigger.kind === 'immediate') return draft;

  timing.kind = trigger.kind;
  if (trigger.kind === 'on_demand' || !job) return draft;
  if (trigger.kind === 'timed') {
    draft.lateMin = trigger.may_start_late_min ?? null;
  } else {
    draft.minBattery = trigger.min_battery;
    draft.minStorageMb = trigger.min_storage_mb ?? null;
    draft.againWhenCharged = trigger.again_when_charged ?? false;
  }
  if (scope.kind === 'job') {
    if (job.end) timing.windows = [[timeIn(job.begin, job.zone), timeIn(job.end, job.zone)]];
    return draft;
  }

  timing.days = [...(trigger.days ?? [dayIn(job.begin, job.zone)])];
  if (trigger.repeat) draft.repeat = readRepeat(trigger.repeat);
  if (trigger.kind === 'conditional') timing.windows = [...trigger.windows];
  else if (trigger.every) draft.every = { on: true, ...trigger.every };
  else timing.times = [...(trigger.times ?? [])];
  return draft;
}
