import { expect, test } from 'vitest';
import { dayIn, instantAt, timeIn, toWall } from '../time/zone';
import { DAY_MS, dropped, shifted } from './shift';

const HOUR_MS = 60 * 60_000;
const [BERLIN, NEW_YORK, SHANGHAI] = ['Europe/Berlin', 'America/New_York', 'Asia/Shanghai'];

function jobAt(local: string, zone: string) {
  const [day = '', time = ''] = local.split(' ');
  return { begin: instantAt(day, time, zone), zone };
}

const onClock = (at: number, zone: string) => `${dayIn(at, zone)} ${timeIn(at, zone)}`;

// In 2027 New York's clocks go forward on 14 March, and Berlin's on 28 March; Berlin's go back on 31 October.
test.each([
  ['the computer’s clock goes forward', SHANGHAI, BERLIN, '2027-03-27 15:00', 24, '2027-03-28 15:00'],
  ['the computer’s clock goes back', SHANGHAI, BERLIN, '2027-11-01 15:00', -48, '2027-10-30 15:00'],
  ['the computer skips that very time', SHANGHAI, BERLIN, '2027-03-27 09:30', 24, '2027-03-28 09:30'],
  ['the dock’s clock goes forward', NEW_YORK, BERLIN, '2027-03-13 09:00', 24, '2027-03-14 09:00'],
  ['both do, as one', BERLIN, BERLIN, '2027-03-27 09:00', 24, '2027-03-28 09:00'],
  ['a day and two hours', SHANGHAI, BERLIN, '2027-03-27 15:00', 26, '2027-03-28 17:00'],
  ['within a day', SHANGHAI, BERLIN, '2027-03-27 15:00', 2, '2027-03-27 17:00'],
  ['the dock skips that time', BERLIN, SHANGHAI, '2027-03-27 02:30', 24, '2027-03-28 03:30'],
])('a drag keeps the dock’s time: %s', (_, zone, gridZone, from, hours, to) => {
  const job = jobAt(from, zone);
  expect(onClock(dropped(job, toWall(job.begin, gridZone) + hours * HOUR_MS, gridZone), zone)).toBe(to);
});

test('a job in the second pass of a repeated hour stays there when it is not shifted', () => {
  const begin = jobAt('2027-10-31 02:30', BERLIN).begin + HOUR_MS;
  expect(shifted({ begin, zone: BERLIN }, 0)).toBe(begin);
  expect(onClock(shifted({ begin, zone: BERLIN }, DAY_MS), BERLIN)).toBe('2027-11-01 02:30');
});
