import { expect, test } from 'vitest';
import { noFilter, queryOf } from './filter';

test('a day counts in full, also one on which the clocks change', () => {
  const filter = { ...noFilter(), firstDay: '2027-03-28', lastDay: '2027-03-28' };
  expect(queryOf(filter, 'Europe/Berlin')).toEqual({
    from: '2027-03-27T23:00:00.000Z',
    to: '2027-03-28T22:00:00.000Z',
  });
});

test('a half-typed day and a blank search narrow nothing', () => {
  expect(queryOf({ ...noFilter(), lastDay: '0020-03-28', search: ' ' }, 'UTC')).toEqual({});
});
