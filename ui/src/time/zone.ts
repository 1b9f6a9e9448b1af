import { Temporal } from 'temporal-polyfill';
import { isKnown, offsetMs } from './rules.svelte';

/** Milliseconds since 1970, or a timestamp of the API. */
export type Instant = number | string;

export const epochMs = (instant: Instant) => (typeof instant === 'number' ? instant : Date.parse(instant));

const DAY_MS = 24 * 60 * 60_000;

/** Only the name is the webview's. */
export const computerZone = new Intl.DateTimeFormat('en').resolvedOptions().timeZone ?? 'UTC';

/** The zone itself, or UTC for one that the station does not know. */
export const drawable = (zone = 'UTC') => (isKnown(zone) ? zone : 'UTC');

/** What the zone's clocks read, as the instant at which clocks in UTC read the same. */
export function toWall(instant: Instant, zone: string): number {
  const ms = epochMs(instant);
  return ms + offsetMs(ms, zone);
}

/** Undoes `toWall`. As at the station, a skipped time is later by the gap, and a repeated one is the first. */
export function fromWall(wall: number, zone: string): number {
  const byOffsetBefore = wall - offsetMs(wall - DAY_MS, zone);
  const byOffsetAfter = wall - offsetMs(wall + DAY_MS, zone);
  return [byOffsetBefore, byOffsetAfter].find((ms) => toWall(ms, zone) === wall) ?? byOffsetBefore;
}

/** `day` is as `2027-03-01`, and `time` as `09:00` or `09:00:30`. */
export const instantAt = (day: string, time: string, zone: string) => fromWall(Date.parse(`${day}T${time}Z`), zone);

export const startOfDay = (day: string, zone: string) => instantAt(day, '00:00', zone);

/** The same time of day in the zone, so many days later. */
export const daysLater = (instant: Instant, days: number, zone: string) =>
  fromWall(toWall(instant, zone) + days * DAY_MS, zone);

/** It has one fixed offset, so it is not for arithmetic, which may cross a clock change. */
export type LocalTime = Omit<Temporal.ZonedDateTime, 'add' | 'subtract' | 'round' | 'startOfDay' | `with${string}`>;

export function inZone(instant: Instant, zone: string): LocalTime {
  const ms = epochMs(instant);
  const offset = offsetMs(ms, zone);
  const hoursAndMinutes = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(`${offset < 0 ? '-' : '+'}${hoursAndMinutes}`);
}

/** As `2027-03-01T09:00:30.000Z`. A calendar needs hundreds of these at once, which is slow with Temporal. */
const reading = (instant: Instant, zone: string) => new Date(toWall(instant, zone)).toISOString();

/** As `2027-03-01`. */
export const dayIn = (instant: Instant, zone: string) => reading(instant, zone).slice(0, 10);

/** As `09:00:30`. */
export const clockIn = (instant: Instant, zone: string) => reading(instant, zone).slice(11, 19);

/** As `09:00`, or `09:00:30` if there are seconds. */
export const timeIn = (instant: Instant, zone: string) => clockIn(instant, zone).replace(/:00$/, '');

/** The zone that all the docks are in, if there is one. */
export function sharedZone(docks: readonly { zone: string }[]): string | undefined {
  const zone = docks[0]?.zone;
  return docks.every((dock) => dock.zone === zone) ? zone : undefined;
}

export const addDays = (day: string, days: number) => Temporal.PlainDate.from(day).add({ days }).toString();

/** Both days and all between them, in order, whichever comes first. */
export function daysBetween(one: string, other: string): string[] {
  const [first, last] = one <= other ? [one, other] : [other, one];
  const days = [];
  for (let day = first; day <= last; day = addDays(day, 1)) days.push(day);
  return days;
}
