import { expect, test } from 'vitest';
import type { Step } from '../api/types';
import { areSameSteps, hasWrongNumber } from './tree';

const request: Step = { type: 'http', url: 'https://example.org', body: 0.5 };
const after = (step: Step) => ({ before: [], after: [step] });

test('looking at a step is no change, and typing in it is', () => {
  expect(areSameSteps(after(request), after({ headers: {}, name: undefined, ...request }))).toBe(true);
  expect(areSameSteps(after(request), after({ ...request, headers: { Key: '' } }))).toBe(false);
  expect(areSameSteps(after(request), { before: [], after: [] })).toBe(false);
});

test('a step’s own numbers are whole, whatever it sends', () => {
  const steps = [request, { ...request, retries: 1.5 }, { ...request, timeout_s: -1 }];
  expect(steps.map(hasWrongNumber)).toEqual([false, true, true]);
});
