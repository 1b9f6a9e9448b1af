import { expect, test } from 'vitest';
import { indentJson } from './indent';

test('JSON is laid out as JSON.stringify would, whatever its strings hold', () => {
  const value = { a: [1, { b: null }], none: {}, empty: [], text: ' {"x": [1, 2]} \\' };
  expect(indentJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
  expect(indentJson(JSON.stringify(value, null, 8))).toBe(JSON.stringify(value, null, 2));
});

test('numbers stay as the dock wrote them', () => {
  expect(indentJson('[1.0,12345678901234567890]')).toBe('[\n  1.0,\n  12345678901234567890\n]');
});

test.each(['', 'not, JSON', '{"cut": [1, 2'])('%j is left alone', (text) => {
  expect(indentJson(text)).toBe(text);
});
