import type { Step } from '../api/types';
import { isSame } from '../plan/same';
import { t } from '../text';
import { numberError } from '../widgets/numbers';

export type StepPhase = 'before' | 'after';

export const PHASES: StepPhase[] = ['before', 'after'];

/** A plan's steps. With no `before_min` they begin the usual time ahead. */
export interface PlanSteps {
  before: Step[];
  after: Step[];
  before_min?: number;
}

export interface Branch {
  label: string;
  steps: Step[];
}

/** In the order in which the station numbers them. */
export function branchesOf(step: Step): Branch[] {
  if (step.type === 'parallel')
    return step.branches.map((steps, index) => ({ label: t('step-branch', { number: index + 1 }), steps }));
  if (step.type !== 'switch') return [];
  const cases = step.cases.map(({ is, steps }) => ({ label: t('step-case', { value: is }), steps }));
  return step.otherwise ? [...cases, { label: t('step-otherwise'), steps: step.otherwise }] : cases;
}

export interface Placed {
  step: Step;
  list: Step[];
  /** Such as `after.2.1.3`. */
  address: string;
}

function walk(list: Step[], at: string): Placed[] {
  return list.flatMap((step, index) => {
    const address = `${at}.${index + 1}`;
    const inner = branchesOf(step).flatMap(({ steps }, branch) => walk(steps, `${address}.${branch + 1}`));
    return [{ step, list, address }, ...inner];
  });
}

export const allSteps = (steps: PlanSteps): Placed[] => PHASES.flatMap((phase) => walk(steps[phase], phase));

/** The part of a plan's request. */
export function requestedSteps({ before, after, before_min }: PlanSteps): Partial<PlanSteps> {
  return { ...(before.length > 0 && { before, before_min }), ...(after.length > 0 && { after }) };
}

export function stepsOfPlan(plan: { before: Step[]; after: Step[]; before_min: number | null }): PlanSteps {
  return { before: plan.before, after: plan.after, before_min: plan.before_min ?? undefined };
}

/** Showing a web request's fields gives it an empty list of headers, which is no change. */
export function areSameSteps(one: PlanSteps, other: PlanSteps): boolean {
  const isEmptyHeaders = (key: string, value: unknown) => key === 'headers' && isSame(value, {});
  const plain = (steps: PlanSteps): unknown =>
    JSON.parse(JSON.stringify(requestedSteps(steps), (key, value) => (isEmptyHeaders(key, value) ? undefined : value)));
  return isSame(plain(one), plain(other));
}

/** Only the selected step has fields that could say so themselves. */
export const hasWrongNumber = (step: Step) =>
  Object.entries(step).some(([key, value]) => key !== 'body' && typeof value === 'number' && numberError(value));
