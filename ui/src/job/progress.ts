import type { JobView } from '../api/types';
import { statusOf, type StatusFacts } from './status';

/** The share of the route behind an aircraft that is on it. Beside "Returning" it would read as the way home. */
export function livePercent(job: StatusFacts & Pick<JobView, 'percent'>): number | null {
  const status = statusOf(job);
  return status === 'flying' || status === 'paused' ? job.percent : null;
}

export const isWaiting = (job: JobView) => job.state === 'planned' || job.state === 'prepared';
