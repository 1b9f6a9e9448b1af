/** The fields of a request that the plan form shows a refusal beside. */
export const PLAN_FIELDS = [
  'name',
  'dock',
  'route',
  'rth_altitude',
  'trigger',
  'trigger.days',
  'trigger.times',
  'trigger.windows',
  'trigger.min_battery',
  'trigger.min_storage_mb',
] as const;

export type PlanField = (typeof PLAN_FIELDS)[number];
