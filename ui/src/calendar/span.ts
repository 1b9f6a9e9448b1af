import type { JobView } from '../api/types';
import { epochMs } from '../time/zone';

/** In milliseconds since 1970; `end` is not part of it. */
export interface Span {
  start: number;
  end: number;
}

type JobTimes = Pick<JobView, 'begin' | 'end' | 'ended' | 'followed_by' | 'duration_s'>;

/** What a job covers on the calendar: its window, or else its estimated flight. */
export function spanOf(job: JobTimes): Span {
  const start = epochMs(job.begin);
  let end = job.end === null ? start + job.duration_s * 1000 : epochMs(job.end);
  // A retry takes over the rest of the window.
  if (job.end !== null && job.followed_by !== null && job.ended !== null) end = Math.min(end, epochMs(job.ended));
  // FullCalendar makes an hour of an event with no length.
  return { start, end: Math.max(Math.round(end), start + 1000) };
}

export const overlaps = (one: Span, other: Span) => one.start < other.end && other.start < one.end;
