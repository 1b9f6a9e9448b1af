import { Temporal } from 'temporal-polyfill';
import type { Repeat } from '../api/types';
import { readDay } from './days';

const DAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const FREQUENCIES = ['daily', 'weekly', 'monthly'] as const;
const USUAL_COUNT = 10;
export const LAST = -1;
export const ORDINALS = [1, 2, 3, 4, LAST];

/** A repeat as the form holds it. `other` is a rule that the fields cannot express, kept in `rule`. */
export interface RepeatDraft {
  frequency: 'none' | (typeof FREQUENCIES)[number] | 'other';
  from: string;
  interval: number | null;
  weekdays: number[];
  monthly: 'day' | 'last_day' | 'weekday';
  monthDay: number | null;
  ordinal: number;
  weekday: number;
  end: 'never' | 'until' | 'count';
  until: string;
  count: number | null;
  rule: string;
}

/** No repeat yet, with every choice set so that it would pick `from`. */
export function repeatFrom(from: string): RepeatDraft {
  const day = Temporal.PlainDate.from(from);
  return {
    frequency: 'none',
    from,
    interval: 1,
    weekdays: [day.dayOfWeek],
    monthly: 'day',
    monthDay: day.day,
    ordinal: day.day > 28 ? LAST : Math.ceil(day.day / 7),
    weekday: day.dayOfWeek,
    end: 'never',
    until: day.add({ months: 1 }).toString(),
    count: USUAL_COUNT,
    rule: '',
  };
}

function pickedDays({ frequency, weekdays, monthly, monthDay, ordinal, weekday }: RepeatDraft): string | undefined {
  const code = (weekday: number) => DAY_CODES[weekday - 1];
  if (frequency === 'weekly') return `BYDAY=${weekdays.toSorted().map(code).join(',')}`;
  if (frequency !== 'monthly') return undefined;
  if (monthly === 'weekday') return `BYDAY=${ordinal}${code(weekday)}`;
  return `BYMONTHDAY=${monthly === 'last_day' ? LAST : monthDay}`;
}

export function repeatOf(draft: RepeatDraft): Repeat | undefined {
  const { frequency, interval, end } = draft;
  if (frequency === 'none') return undefined;
  const from = readDay(draft.from) ?? draft.from;
  if (frequency === 'other') return { rrule: draft.rule, from };
  const parts = [
    `FREQ=${frequency.toUpperCase()}`,
    interval !== 1 && `INTERVAL=${interval}`,
    pickedDays(draft),
    end === 'count' && `COUNT=${draft.count}`,
    end === 'until' && `UNTIL=${(readDay(draft.until) ?? draft.until).replaceAll('-', '')}`,
  ];
  return { rrule: parts.filter(Boolean).join(';'), from };
}

export type RepeatFault = 'from' | 'interval' | 'weekdays' | 'monthDay' | 'until' | 'count';

/** The field that keeps a rule from being written. The station would only see a rule that the operator never typed. */
export function faultOf(draft: RepeatDraft): RepeatFault | undefined {
  const { frequency, end } = draft;
  const isWhole = (value: number | null, most = Infinity) =>
    value !== null && Number.isInteger(value) && value >= 1 && value <= most;
  if (frequency === 'none') return undefined;
  const from = readDay(draft.from);
  if (!from) return 'from';
  if (frequency === 'other') return undefined;
  if (!isWhole(draft.interval)) return 'interval';
  if (frequency === 'weekly' && draft.weekdays.length === 0) return 'weekdays';
  if (frequency === 'monthly' && draft.monthly === 'day' && !isWhole(draft.monthDay, 31)) return 'monthDay';
  if (end === 'until' && (readDay(draft.until) ?? '') < from) return 'until';
  if (end === 'count' && !isWhole(draft.count)) return 'count';
  return undefined;
}

/** Fills the fields only if writing them out again gives every part of the rule, so that an edit loses nothing. */
export function readRepeat({ rrule, from }: Repeat): RepeatDraft {
  const blank = repeatFrom(from);
  const kept: RepeatDraft = { ...blank, frequency: 'other', rule: rrule };
  const parts = rrule.toUpperCase().split(';');
  const valueOf = (name: string) => parts.find((part) => part.startsWith(`${name}=`))?.slice(name.length + 1);
  const frequency = FREQUENCIES.find((known) => known.toUpperCase() === valueOf('FREQ'));
  if (!frequency) return kept;

  const draft: RepeatDraft = { ...blank, frequency, interval: Number(valueOf('INTERVAL') ?? 1) };
  const [byDay, monthDay, count, until] = ['BYDAY', 'BYMONTHDAY', 'COUNT', 'UNTIL'].map(valueOf);
  const weekdayOf = (code: string) => DAY_CODES.indexOf(code) + 1;
  if (byDay && frequency === 'weekly') draft.weekdays = byDay.split(',').map(weekdayOf);
  if (byDay && frequency === 'monthly') {
    Object.assign(draft, { monthly: 'weekday', ordinal: parseInt(byDay), weekday: weekdayOf(byDay.slice(-2)) });
  }
  if (monthDay) Object.assign(draft, Number(monthDay) === LAST ? { monthly: 'last_day' } : { monthDay: +monthDay });
  if (count) Object.assign(draft, { end: 'count', count: Number(count) });
  if (until) Object.assign(draft, { end: 'until', until: readDay(until) ?? '' });

  const written = ['INTERVAL=1', ...(repeatOf(draft)?.rrule.split(';') ?? [])];
  const isSame = parts.every((part) => written.includes(part));
  return isSame && ORDINALS.includes(draft.ordinal) && !faultOf(draft) ? draft : kept;
}
