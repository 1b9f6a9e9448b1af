import { Temporal } from 'temporal-polyfill';

/** Milliseconds since 1970, or a timestamp of the API. */
export type Instant = number | string;

export const epochMs = (instant: Instant) => (typeof instant === 'number' ? instant : Date.parse(instant));

/** Asking `Intl` is slow, and every time that is shown needs the answer. */
const drawableZones = new Map<string, string>();

export const laptopZone = drawable(new Intl.DateTimeFormat('en').resolvedOptions().timeZone);

/** The zone itself, or UTC for one that is newer than this webview's zone database. */
export function drawable(zone = 'UTC'): string {
  const known = drawableZones.get(zone) ?? (isInDatabase(zone) ? zone : 'UTC');
  drawableZones.set(zone, known);
  return known;
}

function isInDatabase(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export function inZone(instant: Instant, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(epochMs(instant)).toZonedDateTimeISO(drawable(zone));
}

/** As `2027-03-01`. */
export const dayIn = (instant: Instant, zone: string) => inZone(instant, zone).toPlainDate().toString();

/** As `09:00`, or `09:00:30` if there are seconds. */
export function timeIn(instant: Instant, zone: string): string {
  const local = inZone(instant, zone);
  return local.toPlainTime().toString({ smallestUnit: local.second === 0 ? 'minute' : 'second' });
}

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
