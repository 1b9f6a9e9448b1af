import { DEFAULT_RESUME_WITHIN_MIN } from '../api/constants';
import type { AutoResume, Limits, DurationEstimate, Repeat, RepeatPattern, Trigger } from '../api/types';
import { locale, t } from '../text';
import { formatDay, formatDuration, weekdayName } from '../time/format';
import { draftOfRepeat, type RepeatDraft } from './repeat';
import { normalTime, splitTime } from './timing';

const MAX_DAYS_NAMED = 3;

export const listed = (items: string[]) => new Intl.ListFormat(locale).format(items);
const stated = (lines: (string | false | undefined)[]) => lines.filter((line) => typeof line === 'string');

export const describeWeekdays = (weekdays: number[]) =>
  listed(weekdays.toSorted().map((day) => weekdayName(day, 'short')));

export function describeEstimate({ flight_s, recharge_s, learnt, parts }: DurationEstimate): string {
  const roundedUp = (seconds: number) => formatDuration(Math.ceil(seconds / 60) * 60);
  const duration = roundedUp(flight_s);
  if (parts) return t('mission-estimate', { parts, flight: duration, recharge: roundedUp(recharge_s) });
  return t('estimate', {
    flight: learnt ? duration : t('about-duration', { duration }),
    recharge: roundedUp(recharge_s),
  });
}

function describeTime(time: string): string {
  const { sun, rest } = splitTime(normalTime(time));
  if (!sun) return rest;
  const event = t('describe-sun', { sun });
  return rest
    ? t('describe-sun-offset', { event, minutes: Math.abs(+rest), way: +rest < 0 ? 'before' : 'after' })
    : event;
}

function describePattern(repeat: RepeatDraft): string {
  const { frequency, monthly, monthDay, ordinal } = repeat;
  const interval = repeat.interval ?? 1;
  if (frequency === 'other') return t('describe-rule', { rule: repeat.stored?.repeat.rrule ?? '' });
  if (frequency === 'daily') return t('describe-daily', { interval });
  if (frequency === 'weekly') return t('describe-weekly', { interval, days: describeWeekdays(repeat.weekdays) });
  const nth = t('repeat-ordinal', { ordinal });
  const day = t('describe-month-day', {
    monthly,
    day: monthDay ?? 1,
    nth,
    weekday: weekdayName(repeat.weekday, 'long'),
  });
  return t('describe-monthly', { interval, day });
}

function describeDays(
  { days = [], repeat }: { days?: string[]; repeat?: Repeat },
  pattern: RepeatPattern | null,
): string {
  const dated = (day: string | undefined) => (day ? formatDay(day) : '');
  if (repeat) {
    const read = draftOfRepeat(repeat, pattern);
    const span = { from: dated(read.from), until: dated(read.until), count: read.count ?? 0 };
    return t('describe-repeat', {
      pattern: describePattern(read),
      end: read.frequency === 'other' ? 'other' : read.end,
      ...span,
    });
  }
  const sorted = days.toSorted();
  if (sorted.length <= MAX_DAYS_NAMED) return listed(sorted.map(formatDay));
  return t('describe-days', { count: sorted.length, first: dated(sorted[0]), last: dated(sorted.at(-1)) });
}

/** One line for each thing that the trigger says. `pattern` is what `readPattern` answered for it. */
export function describeTrigger(trigger: Trigger, pattern: RepeatPattern | null): string[] {
  if (trigger.kind === 'immediate' || trigger.kind === 'on_demand') return [t('trigger-kind', { kind: trigger.kind })];
  const span = (from: string, to: string) => t('describe-span', { from: describeTime(from), to: describeTime(to) });
  if (trigger.kind === 'timed') {
    const { times = [], every, may_start_late_min: minutes } = trigger;
    return stated([
      describeDays(trigger, pattern),
      every
        ? t('describe-every', { minutes: every.minutes, span: span(every.from, every.to) })
        : t('describe-times', { times: listed(times.map(describeTime)) }),
      minutes !== undefined && t('describe-late', { minutes }),
    ]);
  }
  const { windows, min_battery: percent, min_storage_mb: megabytes } = trigger;
  return stated([
    describeDays(trigger, pattern),
    t('describe-windows', { windows: listed(windows.map(([opens, closes]) => span(opens, closes))) }),
    t('describe-battery', { percent }),
    megabytes !== undefined && t('describe-storage', { megabytes }),
    trigger.again_when_charged && t('describe-again'),
  ]);
}

export function describeLimits(limits: Limits): string[] {
  const { max_wind_mps: speed, max_rain: rain, min_temperature_c: coldest, max_temperature_c: hottest } = limits;
  return stated([
    speed !== undefined && t('describe-wind', { speed }),
    rain && t('limit-rain-name', { rain }),
    coldest !== undefined && t('describe-coldest', { degrees: coldest }),
    hottest !== undefined && t('describe-hottest', { degrees: hottest }),
    limits.daylight_only && t('limit-daylight'),
    limits.return_home_when_passed && t('limit-return-home'),
  ]);
}

export function describeResume({ times, min_battery: percent, within_min }: AutoResume, kind: Trigger['kind']): string {
  const minutes = within_min ?? DEFAULT_RESUME_WITHIN_MIN;
  return t('describe-resume', { times, percent, kind, duration: formatDuration(minutes * 60) });
}
