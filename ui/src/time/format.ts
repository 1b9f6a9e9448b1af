import { locale, t } from '../text';
import { clockIn, dayIn, drawable, epochMs, inZone, timeIn, type Instant } from './zone';

const formatters = new Map<string, Intl.DateTimeFormat>();

function nameOf(ms: number, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  formatters.set(key, formatter);
  return formatter.format(ms);
}

/** `month` is as `2027-03`. */
export const monthName = (month: string) => nameOf(Date.parse(month), { month: 'long', year: 'numeric' });

/** Monday is 1, and Sunday 0 or 7. */
export function weekdayName(weekday: number, style: 'narrow' | 'short' | 'long'): string {
  // 2024 began on a Monday.
  return nameOf(Date.UTC(2024, 0, weekday), { weekday: style });
}

/** With its weekday. Dates are year-month-day in every language, as in the station's sentences, files and exports. */
export function formatDay(day: string): string {
  return t('day-with-weekday', { day, weekday: weekdayName(new Date(day).getUTCDay(), 'short') });
}

export function formatDate(instant: Instant, zone: string): string {
  return formatDay(dayIn(instant, zone));
}

export function formatDateTime(instant: Instant, zone: string): string {
  return t('date-time', { date: dayIn(instant, zone), time: timeIn(instant, zone) });
}

/** When something was recorded, always to the same unit, so that a column of them lines up. */
export function formatStamp(instant: Instant, zone: string, smallestUnit: 'minute' | 'second' = 'second'): string {
  return t('date-time', { date: dayIn(instant, zone), time: formatClock(instant, zone, smallestUnit) });
}

export function formatClock(instant: Instant, zone: string, smallestUnit: 'minute' | 'second' = 'second'): string {
  return clockIn(instant, zone).slice(0, smallestUnit === 'minute' ? 5 : 8);
}

/** A job's time, or its window. */
export function formatTimes({ begin, end }: { begin: Instant; end: Instant | null }, zone: string): string {
  if (end === null) return timeIn(begin, zone);
  const times = { begin: timeIn(begin, zone), end: timeIn(end, zone) };
  return dayIn(begin, zone) === dayIn(end, zone) ? t('time-window', times) : t('time-window-overnight', times);
}

/** As `Europe/Berlin (UTC+02:00)`. */
export function formatZone(zone: string, at: Instant): string {
  const shown = drawable(zone);
  if (shown === 'UTC') return shown;
  // A line may break after a hyphen, but not after a minus sign.
  const offset = inZone(at, zone).offset.replace('-', '−');
  return t('zone-with-offset', { zone: shown.replaceAll('_', ' '), offset });
}

export function formatDuration(duration_s: number): string {
  const total = Math.round(duration_s);
  if (total < 60) return t('duration-seconds', { seconds: total });
  if (total < 600 && total % 60 !== 0) {
    return t('duration-minutes-seconds', { minutes: Math.floor(total / 60), seconds: total % 60 });
  }
  const minutes = Math.round(total / 60);
  if (minutes < 60) return t('duration-minutes', { minutes });
  if (minutes < 48 * 60) return t('duration-hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return t('duration-days', { days: Math.round(minutes / (24 * 60)) });
}

export function formatFromNow(instant: Instant, now: number): string {
  const ahead_s = (epochMs(instant) - now) / 1000;
  const duration = formatDuration(Math.abs(ahead_s));
  return ahead_s > 0 ? t('time-ahead', { duration }) : t('time-ago', { duration });
}
