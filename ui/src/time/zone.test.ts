import { expect, test } from 'vitest';
import { dayIn, daysBetween, drawable, sharedZone, timeIn } from './zone';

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

test('a zone that the webview does not know is drawn as UTC', () => {
  expect(drawable('Mars/Olympus')).toBe('UTC');
});
