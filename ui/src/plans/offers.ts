import type { PlanSummary } from '../api/types';

/** Which of its buttons a plan has. */
export function offersOf({ plan: { trigger }, status, can_start }: PlanSummary) {
  const isLive = status !== 'ended';
  const lasts = trigger.kind !== 'immediate';
  return {
    start: can_start,
    edit: isLive && lasts,
    suspend: isLive && lasts,
    copyToDocks: lasts,
    cancel: isLive,
  };
}
