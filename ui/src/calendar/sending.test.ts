import { beforeEach, expect, test, vi } from 'vitest';
import type { Change, Target } from './change';
import { send } from './sending';

const { call } = vi.hoisted(() => ({ call: vi.fn() }));
vi.mock('../api/call', () => ({ call, asApiError: (thrown: unknown) => thrown }));
vi.mock('../state/station', () => ({
  docks: { value: [{ sn: 'GATE1' }, { sn: 'YARD1', elsewhere: { station: 'Yard' } }] },
}));

const at = (day: number) => `2027-03-0${day}T08:00:00Z`;
const skip = (id: string, facts: Partial<Target> = {}): Change => ({
  kind: 'skip',
  job: { id, plan: 'plan', dock: 'GATE1', begin: at(1), ...facts } as Target,
});
const ids = (changes: Change[]) => changes.map(({ job }) => job.id);
const accepted = (jobs: string[]) => ({ jobs: jobs.map((id) => ({ id })) });

beforeEach(() => void call.mockReset());

test('a job that has just launched is reported, and the others are skipped', async () => {
  call.mockImplementation(async (_, { jobs }: { jobs: string[] }) => {
    if (jobs.includes('flying')) throw { code: 'already_launched', field: `jobs.${jobs.indexOf('flying')}` };
    return accepted(jobs);
  });
  const { done, failed } = await send([skip('one'), skip('flying'), skip('two')], 'Storm');
  expect(done.map(({ was }) => was)).toEqual(['one', 'two']);
  expect(failed.map(({ changes, error }) => [ids(changes), error.code])).toEqual([[['flying'], 'already_launched']]);
  expect(call).toHaveBeenLastCalledWith('SkipJobs', { jobs: ['one', 'two'], reason: 'Storm' });
});

test('a station that is away fails only its own jobs', async () => {
  call.mockImplementation(async (_, { jobs }: { jobs: string[] }) => {
    if (jobs.includes('far')) throw { code: 'owner_away', field: null };
    return accepted(jobs);
  });
  const { done, failed } = await send([skip('far', { dock: 'YARD1' }), skip('near')], undefined);
  expect([done.map(({ was }) => was), failed.map(({ changes }) => ids(changes))]).toEqual([['near'], [['far']]]);
});

test('when every job is refused, each is accounted for after a few tries', async () => {
  call.mockRejectedValue({ code: 'superseded', field: 'jobs.0' });
  const changes = Array.from({ length: 100 }, (_, index) => skip(`${index}`));
  const { done, failed } = await send(changes, undefined);
  expect([done, failed.flatMap(({ changes }) => changes)]).toEqual([[], changes]);
  expect(call).toHaveBeenCalledTimes(11);
});

test('a plan’s later jobs are stored by one request', async () => {
  const stored = (day: number) => ({ id: `job ${day}`, plan: 'plan', begin: at(day), follows: null });
  call.mockImplementation(async (method, { jobs }) => {
    if (method === 'StoreLaterJob') return stored(3);
    return method === 'ListJobs' ? [stored(1), stored(2)] : accepted(jobs);
  });
  const later = [1, 2, 3].map((day) => skip(`plan@${at(day)}`, { begin: at(day), later: true }));
  const { done } = await send(later, undefined);
  expect(done.map(({ was }) => was)).toEqual(['job 1', 'job 2', 'job 3']);
  expect(call.mock.calls.map(([method]) => method)).toEqual(['StoreLaterJob', 'ListJobs', 'SkipJobs']);
});
