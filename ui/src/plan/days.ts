import { Temporal } from 'temporal-polyfill';

/** Monday is 1. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

/** Reads `2027-03-01`, `2027/3/1` and `20270301`: year first, so that nothing is guessed. */
export function readDay(typed: string): string | undefined {
  const text = typed.trim();
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (!parts) return undefined;
  const [year = 0, month = 0, day = 0] = parts.slice(1).map(Number);
  try {
    return Temporal.PlainDate.from({ year, month, day }, { overflow: 'reject' }).toString();
  } catch {
    return undefined;
  }
}
