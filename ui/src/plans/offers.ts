import type { PlanSummary } from '../api/types';
import { may } from '../state/station';

/** Which of its buttons a plan has. */
export function offersOf({ plan: { trigger }, status, can_start }: PlanSummary) {
  const isOperator = may('operator');
  const isLive = isOperator && status !== 'ended';
  const lasts = isOperator && trigger.kind !== 'immediate';
  return {
    start: isOperator && can_start,
    edit: isLive && lasts,
    suspend: isLive && lasts,
    copyToDocks: lasts,
    cancel: isLive,
  };
}
