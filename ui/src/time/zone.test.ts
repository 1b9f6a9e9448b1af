import { expect, test } from 'vitest';
import { formatZone } from './format';
import { adoptRules } from './rules.svelte';
import { dayIn, daysBetween, daysLater, drawable, instantAt, sharedZone, startOfDay, timeIn } from './zone';

const iso = (ms: number) => new Date(ms).toISOString().slice(0, 16);

test.each([
  ['2027-03-01T23:30:00Z', 'Asia/Shanghai', '2027-03-02', '07:30'],
  ['2027-03-01T03:00:15Z', 'America/Denver', '2027-02-28', '20:00:15'],
  ['2027-03-28T00:59:00Z', 'Europe/Berlin', '2027-03-28', '01:59'],
  ['2027-03-28T01:00:00Z', 'Europe/Berlin', '2027-03-28', '03:00'],
  ['2027-03-01T00:00:00.123456789Z', 'Asia/Kathmandu', '2027-03-01', '05:45'],
])('%s in %s is %s at %s', (instant, zone, day, time) => {
  expect([dayIn(instant, zone), timeIn(instant, zone)]).toEqual([day, time]);
});

test('docks share a zone only if all have it', () => {
  const [berlin, oslo] = [{ zone: 'Europe/Berlin' }, { zone: 'Europe/Oslo' }];
  expect(sharedZone([berlin, berlin])).toBe('Europe/Berlin');
  expect(sharedZone([berlin, oslo])).toBeUndefined();
  expect(sharedZone([])).toBeUndefined();
});

test('a run of days goes either way and over a leap day', () => {
  expect(daysBetween('2028-03-01', '2028-02-28')).toEqual(['2028-02-28', '2028-02-29', '2028-03-01']);
});

test('a zone that the station does not know is drawn as UTC', () => {
  expect(drawable('Mars/Olympus')).toBe('UTC');
});

test.each([
  ['an ordinary time', '2027-07-01', '09:00', 'Europe/Berlin', '2027-07-01T07:00'],
  ['just before the gap', '2027-03-28', '01:59', 'Europe/Berlin', '2027-03-28T00:59'],
  ['a skipped time is later by the gap', '2027-03-28', '02:30', 'Europe/Berlin', '2027-03-28T01:30'],
  ['just after the gap', '2027-03-28', '03:00', 'Europe/Berlin', '2027-03-28T01:00'],
  ['a repeated time is the first', '2027-10-31', '02:30', 'Europe/Berlin', '2027-10-31T00:30'],
  ['just after the repeat', '2027-10-31', '03:00', 'Europe/Berlin', '2027-10-31T02:00'],
  ['a repeated time west of UTC', '2027-11-07', '01:30', 'America/New_York', '2027-11-07T05:30'],
  ['a skipped half hour', '2027-10-03', '02:15', 'Australia/Lord_Howe', '2027-10-02T15:45'],
])('%s', (_case, day, time, zone, utc) => {
  expect(iso(instantAt(day, time, zone))).toBe(utc);
});

test('a day whose midnight is skipped starts at 01:00', () => {
  expect(timeIn(startOfDay('2027-09-05', 'America/Santiago'), 'America/Santiago')).toBe('01:00');
});

test('a day later is the same time of day across a clock change', () => {
  expect(iso(daysLater('2027-03-27T08:00:00Z', 1, 'Europe/Berlin'))).toBe('2027-03-28T07:00');
});

test("the station's rules outrank the webview's", () => {
  const changes: [number, number][] = [[Date.parse('2030-01-01T00:00:00Z') / 1000, -12_600]];
  adoptRules({
    rules: { version: '2999a', folder: null },
    groups: [{ zones: ['Europe/Berlin'], offset_s: 3600, changes }],
  });
  expect(timeIn('2029-12-31T23:59:59Z', 'Europe/Berlin')).toBe('00:59:59');
  expect(timeIn('2030-01-01T00:00:00Z', 'Europe/Berlin')).toBe('20:30');
  expect(iso(instantAt('2030-07-01', '09:00', 'Europe/Berlin'))).toBe('2030-07-01T12:30');
  expect(formatZone('Europe/Berlin', '2030-07-01T00:00:00Z')).toBe('Europe/Berlin (UTC−03:30)');
});
