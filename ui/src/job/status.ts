import type { FlightPhase, JobState, JobView } from '../api/types';

/** What the page shows of a job: the phase of its flight while it has one, and otherwise its state. */
export type JobStatus = JobState | FlightPhase;

export const IN_FLIGHT: JobState[] = ['launching', 'flying', 'paused'];

export function statusOf({ state, phase }: Pick<JobView, 'state' | 'phase'>): JobStatus {
  // The last phase of an unconfirmed job is no longer known to be true.
  return phase && IN_FLIGHT.includes(state) ? phase : state;
}
