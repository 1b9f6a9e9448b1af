import type { FlightPhase, JobState, JobView } from '../api/types';

/** What the page shows of a job: that it is blocked, or the phase of its flight, or else its state. */
export type JobStatus = JobState | FlightPhase | 'blocked';

export const IN_FLIGHT: JobState[] = ['launching', 'flying', 'paused'];

export function statusOf({ state, phase, blocked }: Pick<JobView, 'state' | 'phase' | 'blocked'>): JobStatus {
  if (blocked) return 'blocked';
  // The last phase of an unconfirmed job is no longer known to be true.
  return phase && IN_FLIGHT.includes(state) ? phase : state;
}
