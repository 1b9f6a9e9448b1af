import { Temporal } from 'temporal-polyfill';
import type { JobView } from '../api/types';
import { addDays, epochMs, startOfDay } from '../time/zone';

/** In milliseconds since 1970; `end` is not part of it. */
export interface Span {
  start: number;
  end: number;
}

type JobTimes = Pick<JobView, 'begin' | 'end' | 'ended' | 'followed_by' | 'pace' | 'state'>;

/** Whether the job takes its dock's time, or did. */
export const flies = ({ state }: Pick<JobView, 'state'>) => state !== 'canceled' && state !== 'missed';

/** What a job covers on the calendar: its window, or else its flight and the recharge after it. */
export function spanOf(job: JobTimes): Span {
  const start = epochMs(job.begin);
  const busy_s = job.pace.flight_s + (flies(job) ? job.pace.recharge_s : 0);
  let end = job.end === null ? start + busy_s * 1000 : epochMs(job.end);
  // A mission's later parts may fly after its window has closed.
  if (job.pace.parts) end = Math.max(end, start + busy_s * 1000);
  // A retry takes over the rest of the window.
  if (job.end !== null && job.followed_by !== null && job.ended !== null) end = Math.min(end, epochMs(job.ended));
  // FullCalendar makes an hour of an event with no length.
  return { start, end: Math.max(Math.round(end), start + 1000) };
}

export const spanOfDay = (day: string, zone: string): Span => ({
  start: startOfDay(day, zone),
  end: startOfDay(addDays(day, 1), zone),
});

/** The weeks, from Monday, that hold the day or its whole month. */
export function spanOfWeeks(day: string, holding: 'day' | 'month', zone: string): Span {
  const date = Temporal.PlainDate.from(day);
  const [first, last] =
    holding === 'day' ? [date, date] : [date.with({ day: 1 }), date.with({ day: date.daysInMonth })];
  return {
    start: startOfDay(first.subtract({ days: first.dayOfWeek - 1 }).toString(), zone),
    end: startOfDay(last.add({ days: 8 - last.dayOfWeek }).toString(), zone),
  };
}

export const overlaps = (one: Span, other: Span) => one.start < other.end && other.start < one.end;

export const timestamp = (ms: number) => new Date(ms).toISOString();

/** Runs of spans that overlap, directly or through others, in order. */
export function clusters<Member extends Span>(spans: readonly Member[]): (Span & { members: Member[] })[] {
  const found: (Span & { members: Member[] })[] = [];
  for (const span of spans.toSorted((one, other) => one.start - other.start)) {
    const last = found.at(-1);
    if (last && span.start < last.end) {
      last.end = Math.max(last.end, span.end);
      last.members.push(span);
    } else {
      found.push({ start: span.start, end: span.end, members: [span] });
    }
  }
  return found;
}

/** Puts spans that overlap side by side, so that none hides another. */
export function inLanes<Member extends Span>(spans: readonly Member[]): (Member & { lane: number; lanes: number })[] {
  return clusters(spans).flatMap(({ members }) => {
    const ends: number[] = [];
    const laid = members.map((span) => {
      const free = ends.findIndex((end) => end <= span.start);
      const lane = free < 0 ? ends.length : free;
      ends[lane] = span.end;
      return { ...span, lane };
    });
    return laid.map((span) => ({ ...span, lanes: ends.length }));
  });
}

/** The times that lie in both lists. */
export function common(ones: readonly Span[], others: readonly Span[]): Span[] {
  return ones.flatMap((one) =>
    others
      .filter((other) => overlaps(one, other))
      .map((other) => ({ start: Math.max(one.start, other.start), end: Math.min(one.end, other.end) })),
  );
}
