import { expect, test } from 'vitest';
import { hoursLater, normalTime, timingFor, type Selection } from './timing';

const now = Date.parse('2027-03-01T08:12:00Z');
const picked = (kind: 'slot' | 'range', start: string, end: string): Selection => ({
  kind,
  start: Date.parse(start),
  end: Date.parse(end),
});

test('a slot is the same instant in the zone of whichever dock flies it', () => {
  const slot = picked('slot', '2027-03-02T22:00Z', '2027-03-02T22:30Z');
  expect(timingFor(slot, 'Europe/Berlin', now)).toMatchObject({
    kind: 'timed',
    days: ['2027-03-02'],
    times: ['23:00'],
  });
  expect(timingFor(slot, 'Asia/Tokyo', now)).toMatchObject({ kind: 'timed', days: ['2027-03-03'], times: ['07:00'] });
});

test('only the slot that holds the present suggests an immediate launch', () => {
  expect(timingFor(picked('slot', '2027-03-01T08:00Z', '2027-03-01T08:30Z'), 'UTC', now).kind).toBe('immediate');
  expect(timingFor(picked('slot', '2027-03-01T07:30Z', '2027-03-01T08:00Z'), 'UTC', now).kind).toBe('timed');
});

test.each([
  ['within a day', '2027-03-02T09:00Z', '2027-03-02T11:00Z', ['2027-03-02'], ['09:00', '11:00']],
  ['over midnight', '2027-03-02T22:00Z', '2027-03-03T02:00Z', ['2027-03-02'], ['22:00', '02:00']],
  ['up to midnight', '2027-03-02T22:00Z', '2027-03-03T00:00Z', ['2027-03-02'], ['22:00', '00:00']],
  ['over two days', '2027-03-02T09:00Z', '2027-03-03T11:00Z', ['2027-03-02', '2027-03-03'], ['09:00', '11:00']],
])('a drag %s becomes a window', (_, start, end, days, window) => {
  const timing = timingFor(picked('range', start, end), 'UTC', now);
  expect(timing).toMatchObject({ kind: 'conditional', days, windows: [window] });
});

test('whole days stay the same days in any zone', () => {
  const days: Selection = { kind: 'days', first: '2027-03-05', last: '2027-03-06' };
  expect(timingFor(days, 'Pacific/Auckland', now).days).toEqual(['2027-03-05', '2027-03-06']);
});

test('today, or no selection, suggests a time that is still ahead', () => {
  const today: Selection = { kind: 'days', first: '2027-03-01', last: '2027-03-01' };
  expect(timingFor(today, 'Europe/Berlin', now).times).toEqual(['09:30']);
  const lateAtNight = Date.parse('2027-03-01T23:50:00Z');
  expect(timingFor(undefined, 'UTC', lateAtNight)).toMatchObject({ days: ['2027-03-02'], times: ['00:00'] });
});

test.each([
  ['9', '09:00'],
  ['930', '09:30'],
  ['1430', '14:30'],
  [' 9.30 ', '09:30'],
  ['9:30:15', '09:30:15'],
  ['9:3', '9:3'],
  ['2pm', '2pm'],
  ['9：30', '09:30'],
  ['Sunset 30', 'sunset+30'],
  ['sunrise−15', 'sunrise-15'],
  ['noon+0', 'noon'],
  ['sunsetish', 'sunsetish'],
  ['', ''],
])('the typed time "%s" is sent as "%s"', (typed, sent) => {
  expect(normalTime(typed)).toBe(sent);
});

test('a suggested time wraps at midnight', () => {
  expect(hoursLater('23:30', 1)).toBe('00:30');
});
