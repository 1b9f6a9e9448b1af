import { expect, test } from 'vitest';
import type { Step } from '../api/types';
import { bodyOfText, isBodyUnreadable } from './body';
import { allSteps } from './tree';

test('steps have the addresses that the station gives them', () => {
  const stop: Step = { type: 'stop', reason: 'No' };
  const choice: Step = { type: 'switch', cases: [{ is: 'a', steps: [] }], otherwise: [stop] };
  const placed = allSteps({ before: [stop], after: [stop, { type: 'parallel', branches: [[stop], [stop, choice]] }] });
  const expected = 'before.1 after.1 after.2 after.2.1.1 after.2.2.1 after.2.2.2 after.2.2.2.2.1';
  expect(placed.map(({ address }) => address).join(' ')).toBe(expected);
});

test.each([
  ['{"id": "{{ job.id }}"}', undefined, { id: '{{ job.id }}' }, false],
  ['{{ job }}', undefined, '{{ job }}', false],
  ['{"id": {{ job.id }}}', undefined, '{"id": {{ job.id }}}', true],
  ['id={{ job.id }}', 'application/x-www-form-urlencoded', 'id={{ job.id }}', false],
  ['[1]', 'text/plain', '[1]', false],
  [' ', undefined, undefined, false],
])('the body %s with the type %s', (text, type, body, unreadable) => {
  const step = { url: '', headers: type ? { 'Content-Type': type } : {} };
  expect(bodyOfText(text, step)).toEqual(body);
  expect(isBodyUnreadable({ ...step, body })).toBe(unreadable);
});
