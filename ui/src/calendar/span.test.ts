import { expect, test } from 'vitest';
import { spanOf } from './span';

const at = (time: string) => `2027-03-01T${time}Z`;
const job = { begin: at('09:00'), end: null, ended: null, followed_by: null, duration_s: 600 };

test.each([
  ['a timed job covers its flight', {}, '09:10'],
  ['a flight with no length still covers something', { duration_s: 0 }, '09:00:01'],
  ['a conditional job covers its window', { end: at('12:00'), ended: at('09:20') }, '12:00'],
  ['a retried job leaves the window to its retry', { end: at('12:00'), ended: at('09:20'), followed_by: 'j' }, '09:20'],
])('%s', (_, changes, end) => {
  expect(spanOf({ ...job, ...changes })).toEqual({ start: Date.parse(job.begin), end: Date.parse(at(end)) });
});
