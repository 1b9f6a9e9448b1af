import { Temporal } from 'temporal-polyfill';
import type { Conflict } from '../api/types';
import { dayIn, epochMs, timeIn } from '../time/zone';
import type { Draft } from './draft';
import { readClock, type TimeWindow } from './timing';

/**
 * The draft with the time that makes a conflicting job changed to the free one, on all its days. Nothing if the plan
 * cannot say that: a time of many days that would land on another day, or one of a series that the sun or a step sets.
 */
export function movedToFree(draft: Draft, { begin, next_free }: Conflict, zone: string): Draft | undefined {
  if (!next_free) return undefined;
  const { timing, every } = draft;
  const [day, time] = [dayIn(next_free, zone), timeIn(next_free, zone)];
  const changed = (changes: Partial<Draft['timing']>): Draft => ({ ...draft, timing: { ...timing, ...changes } });
  if (timing.kind === 'immediate') {
    const moved = changed({ kind: 'timed', days: [day], times: [time] });
    return { ...moved, repeat: { ...draft.repeat, frequency: 'none' }, every: { ...every, on: false } };
  }

  const isStepped = timing.kind === 'timed' && every.on;
  const starts = timing.kind === 'conditional' ? timing.windows.map(([opens]) => opens) : timing.times;
  const isOneJob = !isStepped && draft.repeat.frequency === 'none' && timing.days.length === 1 && starts.length === 1;
  if (!isOneJob && day !== dayIn(begin, zone)) return undefined;
  const makesJob = (start: string) => readClock(start) === readClock(timeIn(begin, zone));
  if (isStepped) return makesJob(every.from) ? { ...draft, every: { ...every, from: time } } : undefined;

  const index = isOneJob ? 0 : starts.findIndex(makesJob);
  if (index < 0) return undefined;
  const days = isOneJob ? [day] : timing.days;
  if (timing.kind === 'timed') return changed({ days, times: timing.times.with(index, time) });

  const closes = readClock(timing.windows[index]?.[1] ?? '');
  if (!closes) return undefined;
  const later = Temporal.PlainTime.from(closes).add({ milliseconds: epochMs(next_free) - epochMs(begin) });
  const window: TimeWindow = [time, later.toString({ smallestUnit: later.second === 0 ? 'minute' : 'second' })];
  return changed({ days, windows: timing.windows.with(index, window) });
}
