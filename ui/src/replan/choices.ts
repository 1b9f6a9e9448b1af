import type { JobId, NoPlace, PreviewReplan, ReplannedFlight, Serial } from '../api/types';
import { spanOfDay, timestamp } from '../calendar/span';
import { readDay } from '../plan/days';
import { readClock } from '../plan/timing';
import { addDays, dayIn, instantAt, timeIn } from '../time/zone';

/** Time to read the proposal, and to undo it, before its first launch. */
const HEAD_START_MS = 15 * 60_000;
const ROUNDED_TO_MS = 5 * 60_000;

export interface DayAndTime {
  day: string;
  time: string;
}

/** What the operator has typed and ticked. */
export interface Choices {
  firstDay: string;
  lastDay: string;
  /** With none, all. */
  docks: Serial[];
  from: DayAndTime;
  until: DayAndTime;
  usualHours: boolean;
  leaveOut: JobId[];
  include: JobId[];
}

export function soon(zone: string, now: number): DayAndTime {
  const at = Math.ceil((now + HEAD_START_MS) / ROUNDED_TO_MS) * ROUNDED_TO_MS;
  return { day: dayIn(at, zone), time: timeIn(at, zone) };
}

export function firstChoices(day: string, zone: string, docks: Serial[], now: number): Choices {
  const today = dayIn(now, zone);
  const lost = day < today ? day : today;
  const from = soon(zone, now);
  const until = { day: addDays(from.day, 1), time: '23:59' };
  return { firstDay: lost, lastDay: lost, docks: [...docks], from, until, usualHours: true, leaveOut: [], include: [] };
}

export function instantOf(typed: DayAndTime, zone: string): number | undefined {
  const [day, time] = [readDay(typed.day), readClock(typed.time)];
  return day && time ? instantAt(day, time, zone) : undefined;
}

/** Nothing while a day or a time cannot be read. */
export function requestOf(choices: Choices, zone: string): PreviewReplan | undefined {
  const [firstDay, lastDay] = [readDay(choices.firstDay), readDay(choices.lastDay)];
  const [from, until] = [instantOf(choices.from, zone), instantOf(choices.until, zone)];
  if (!firstDay || !lastDay || from === undefined || until === undefined) return undefined;
  return {
    from: timestamp(spanOfDay(firstDay, zone).start),
    to: timestamp(spanOfDay(lastDay, zone).end),
    docks: choices.docks.length > 0 ? [...choices.docks] : undefined,
    place_from: timestamp(from),
    place_to: timestamp(until),
    usual_hours: choices.usualHours,
    leave_out: [...choices.leaveOut],
    include: [...choices.include],
  };
}

const BEYOND_CHOICE: (NoPlace | null)[] = ['plan_suspended', 'plan_canceled', 'dock_changed', 'route_removed'];

export const canBeTicked = ({ no_place }: ReplannedFlight) => !BEYOND_CHOICE.includes(no_place);

/** It follows a click at once, before the station has answered. */
export function isTicked(choices: Choices, flight: ReplannedFlight): boolean {
  const { job, no_place } = flight;
  if (!canBeTicked(flight) || choices.leaveOut.includes(job.id)) return false;
  return choices.include.includes(job.id) || (no_place !== 'held' && no_place !== 'still_charging');
}

export function tick(choices: Choices, flights: readonly ReplannedFlight[], ticked: boolean) {
  const ids = new Set(flights.filter(canBeTicked).map(({ job }) => job.id));
  const changed = (list: JobId[], adds: boolean) => [...list.filter((id) => !ids.has(id)), ...(adds ? ids : [])];
  choices.leaveOut = changed(choices.leaveOut, !ticked);
  choices.include = changed(choices.include, ticked);
}
