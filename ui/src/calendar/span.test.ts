import { expect, test } from 'vitest';
import { common, inLanes, spanOf, spanOfDay, spanOfWeeks } from './span';

const at = (time: string) => `2027-03-01T${time}Z`;
const pace = { flight_s: 600, recharge_s: 1800, learnt: false };
const job = { begin: at('09:00'), end: null, ended: null, followed_by: null, state: 'planned', pace } as const;
const span = (start: number, end: number) => ({ start, end });

test.each([
  ['a timed job covers its flight and its recharge', {}, '09:40'],
  ['a cancelled job needs no recharge', { state: 'canceled' as const }, '09:10'],
  ['a job with no length still covers something', { pace: { ...pace, flight_s: 0, recharge_s: 0 } }, '09:00:01'],
  ['a conditional job covers its window', { end: at('12:00'), ended: at('09:20') }, '12:00'],
  ['a mission outlasts its window', { end: at('09:30'), pace: { ...pace, flight_s: 9000, parts: 3 } }, '12:00'],
  ['a retried job leaves the window to its retry', { end: at('12:00'), ended: at('09:20'), followed_by: 'j' }, '09:20'],
])('%s', (_, changes, end) => {
  expect(spanOf({ ...job, ...changes })).toEqual(span(Date.parse(job.begin), Date.parse(at(end))));
});

test('the day on which clocks go forward has 23 hours', () => {
  const day = spanOfDay('2027-03-28', 'Europe/Berlin');
  expect(day).toEqual(span(Date.parse('2027-03-27T23:00Z'), Date.parse('2027-03-28T22:00Z')));
});

test('only spans that overlap share their row', () => {
  const laid = inLanes([span(9, 12), span(0, 4), span(3, 9), span(4, 6)]);
  expect(laid.map(({ start, lane, lanes }) => `${start}: ${lane}/${lanes}`)).toEqual([
    '0: 0/2',
    '3: 1/2',
    '4: 0/2',
    '9: 0/1',
  ]);
});

test('the night of two docks is the time when it is night at both', () => {
  expect(common([span(0, 6), span(18, 30)], [span(4, 20)])).toEqual([span(4, 6), span(18, 20)]);
});

test.each([
  ['2027-03-07', 'day', '2027-03-01', '2027-03-08'],
  ['2027-02-10', 'month', '2027-02-01', '2027-03-01'],
  ['2027-01-31', 'month', '2026-12-28', '2027-02-01'],
] as const)('the weeks that hold %s, or its %s, begin on a Monday', (day, holding, first, after) => {
  expect(spanOfWeeks(day, holding, 'UTC')).toEqual(span(Date.parse(first), Date.parse(after)));
});
