import { LIMIT_FIELDS } from './limits';

export const RESUME_FIELDS = ['auto_resume.times', 'auto_resume.min_battery', 'auto_resume.within_min'] as const;

/** The fields of a request that the plan form shows a refusal beside. */
export const PLAN_FIELDS = [
  'name',
  'dock',
  'route',
  'rth_altitude',
  'trigger',
  'trigger.days',
  'trigger.repeat',
  'trigger.times',
  'trigger.every',
  'trigger.may_start_late_min',
  'trigger.windows',
  'trigger.min_battery',
  'trigger.min_storage_mb',
  ...LIMIT_FIELDS,
  ...RESUME_FIELDS,
] as const;

export type PlanField = (typeof PLAN_FIELDS)[number];

/** The field that shows a refusal: `trigger.every` for `trigger.every.minutes`. */
export function shownAt(field: string | null | undefined): PlanField | undefined {
  return PLAN_FIELDS.findLast((shown) => field === shown || field?.startsWith(`${shown}.`));
}
