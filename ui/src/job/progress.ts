import type { JobView } from '../api/types';

/** The progress of a job that is in the air. */
export function livePercent(job: JobView): number | null {
  return job.state === 'flying' || job.state === 'paused' ? job.percent : null;
}

export const isWaiting = (job: JobView) => job.state === 'planned' || job.state === 'prepared';
