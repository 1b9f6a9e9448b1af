import { expect, test } from 'vitest';
import { numberError, type NumberRules } from './numbers';

test.each<[number | null, NumberRules, string | undefined]>([
  [null, {}, undefined],
  [0, {}, undefined],
  [50, {}, undefined],
  [50.5, {}, 'Type a whole number.'],
  [NaN, {}, 'Type a whole number.'],
  [-1, {}, 'The number cannot be negative.'],
  [999_999_999, {}, undefined],
  [5e9, {}, 'The number is too large.'],
  [0, { min: 1 }, 'Type 1 or more.'],
  [100, { max: 100 }, undefined],
  [300, { max: 100 }, 'Type a number from 0 to 100.'],
  [-9.5, { step: 'any' }, undefined],
  [NaN, { step: 'any' }, 'Type a number, such as 9.5.'],
])('%s in a field with %j: %s', (value, rules, error) => {
  expect(numberError(value, rules)).toBe(error);
});
