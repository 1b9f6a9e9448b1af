import { expect, test } from 'vitest';
import { faultOf, readRepeat, repeatFrom, repeatOf, type RepeatDraft } from './repeat';
import { triggerInWords } from './words';

const from = '2027-03-01';

test.each([
  ['FREQ=DAILY', /^Daily, from .*, with no end$/],
  ['FREQ=DAILY;INTERVAL=3;UNTIL=20270331', /^Every 3 days, from .* to .*31/],
  ['FREQ=WEEKLY;BYDAY=MO,TH;COUNT=8', /^Weekly on Mon and Thu, .* for 8 flying days$/],
  ['FREQ=MONTHLY;BYMONTHDAY=15', /^Monthly on day 15,/],
  ['FREQ=MONTHLY;INTERVAL=2;BYMONTHDAY=-1', /^Every 2 months on the last day,/],
  ['FREQ=MONTHLY;BYDAY=2TU', /^Monthly on the second Tuesday,/],
  ['FREQ=MONTHLY;BYDAY=-1FR', /^Monthly on the last Friday,/],
])('%s fills the fields, is written back the same, and has words', (rrule, words) => {
  const read = readRepeat({ rrule, from });
  expect(read.frequency).not.toBe('other');
  expect(repeatOf(read)).toEqual({ rrule, from });
  expect(triggerInWords({ kind: 'timed', repeat: { rrule, from }, times: ['sunset-30'] })).toEqual([
    expect.stringMatching(words),
    'At 30 min before sunset',
  ]);
});

test.each([
  'FREQ=YEARLY',
  'FREQ=DAILY;BYDAY=MO,TU',
  'FREQ=DAILY;UNTIL=20270331T120000Z',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=SU;WKST=SU',
  'FREQ=MONTHLY;BYDAY=MO',
  'FREQ=MONTHLY;BYDAY=5MO',
  'FREQ=MONTHLY;BYDAY=1MO,3MO',
  'FREQ=MONTHLY;BYMONTHDAY=1,15',
  'FREQ=MONTHLY;BYMONTHDAY=-2',
  'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1',
])('%s is kept as it is', (rrule) => {
  const read = readRepeat({ rrule, from });
  expect(read.frequency).toBe('other');
  expect(repeatOf(read)).toEqual({ rrule, from });
});

test.each<[Partial<RepeatDraft>, string]>([
  [{ from: '1/3/2027' }, 'from'],
  [{ from: '2027-02-30' }, 'from'],
  [{ interval: null }, 'interval'],
  [{ weekdays: [] }, 'weekdays'],
  [{ end: 'until', until: '2027-02-28' }, 'until'],
  [{ end: 'count', count: 0 }, 'count'],
])('%j is a fault at %s', (changes, fault) => {
  expect(faultOf({ ...repeatFrom(from), frequency: 'weekly', ...changes })).toBe(fault);
});
