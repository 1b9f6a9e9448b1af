import { expect, test } from 'vitest';
import { livePercent } from './progress';
import { statusOf } from './status';

test.each([
  ['prepared', null, 'prepared', null],
  ['launching', null, 'launching', null],
  ['launching', 'preparing', 'preparing', null],
  ['flying', 'flying', 'flying', 40],
  ['paused', 'paused', 'paused', 40],
  ['flying', 'returning', 'returning', null],
  ['paused', 'returning', 'returning', null],
  ['unconfirmed', 'returning', 'unconfirmed', null],
  ['partial', null, 'partial', null],
] as const)('a %s job in the phase %s shows as %s, with progress %s', (state, phase, status, percent) => {
  expect([
    statusOf({ state, phase, blocked: false }),
    livePercent({ state, phase, blocked: false, percent: 40 }),
  ]).toEqual([status, percent]);
});

test('a blocked job does not show as prepared', () => {
  expect(statusOf({ state: 'prepared', phase: null, blocked: true })).toBe('blocked');
});
