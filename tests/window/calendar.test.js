// Handling jobs on the calendar itself.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Key } from 'selenium-webdriver';

import { Rig, until } from './harness/index.js';
import { dragJob, hourLength, jobOnGrid, openJob } from './page/calendar.js';
import { middayZone } from './page/midday.js';
import { launchesOf, openSite } from './page/site.js';

const HOUR_MS = 60 * 60 * 1000;
const DAY_S = 24 * 60 * 60;
const MARKUP = '<b>Yard</b> dock';

test('jobs are moved, found and counted on the calendar', async (t) => {
  const rig = await Rig.start(t);
  const zone = middayZone();
  const today = zone.at(0).day;
  const site = await openSite(rig, { docks: { GATE1: {}, YARD1: {} }, names: { YARD1: MARKUP }, zone });
  const { page, dock: gate } = site;
  const { api, driver } = site.app;
  const plan = (name, dock, timing) => site.plan(name, { kind: 'timed', ...timing }, dock);
  const round = await plan('Round', 'GATE1', { days: [today], times: ['14:00'] });
  const stock = await plan('Stock', 'YARD1', { days: [today], times: ['16:00'] });
  await page.press('Day');

  /** Waits until the plan's one waiting job is prepared so many hours after 14:00, and shows. */
  async function roundAt(hours) {
    const begin = Date.parse(round.jobs[0].begin) + hours * HOUR_MS;
    const job = await until(`the job to be ${hours} h later`, async () => {
      const waiting = await api.call('ListJobs', { plan: round.id, waiting: true });
      assert.deepEqual(
        waiting.map((job) => [new Date(job.begin), job.state]),
        [[new Date(begin), 'prepared']],
      );
      return waiting[0];
    });
    await page.see('Prepared', `[data-entry="${job.id}"]`);
    return job;
  }

  await t.test('a drag moves a prepared job and withdraws it from the dock, and undo moves it back', async () => {
    const first = await roundAt(0);
    await dragJob(page, 'Round', 'Prepared', { y: await hourLength(page) });
    await roundAt(1);
    const isWithdrawal = (line) => line.includes('flighttask_undo') && line.includes(first.id);
    await until('the withdrawal', () => gate.stdout.split('\n').some(isWithdrawal));
    await page.untilGone(`[data-entry="${first.id}"]`);
    await page.press('Undo');
    await roundAt(0);
  });

  await t.test('a drop in the past is refused, and the job stays', async () => {
    const before = await roundAt(0);
    await dragJob(page, 'Round', 'Prepared', { y: -2.5 * (await hourLength(page)) });
    await page.answer(/The job was not moved[^]*11:30.* is in the past/, 'Close');
    assert.equal((await roundAt(0)).id, before.id);
    assert.equal(launchesOf(gate), 0);
  });

  await t.test('the keyboard moves a job, and Ctrl+Z moves it back', async () => {
    const chip = await jobOnGrid(page, 'Round', 'Prepared');
    await driver.executeScript((chip) => chip.closest('.grid-event').focus(), chip);
    await driver.actions().keyDown(Key.ALT).sendKeys(Key.ARROW_DOWN).keyUp(Key.ALT).perform();
    await driver.actions().sendKeys(Key.ARROW_DOWN).perform();
    await page.see(/Move “Round” to .*14:30/);
    await driver.actions().sendKeys(Key.ENTER).perform();
    await roundAt(0.5);
    await page.see('“Round” moved to');
    await driver.actions().keyDown(Key.CONTROL).sendKeys('z').keyUp(Key.CONTROL).perform();
    await roundAt(0);
  });

  await t.test('the timeline has a row for each dock, on which jobs move and open', async () => {
    await page.press('Timeline');
    await page.see('Gate dock', '.timeline-dock');
    await page.see(MARKUP, '.timeline-dock');
    await roundAt(0);
    await dragJob(page, 'Round', 'Prepared', { x: await hourLength(page) });
    await roundAt(1);
    await openJob(page, 'Stock', 'Prepared');
    await driver.actions().sendKeys(Key.ESCAPE).perform();
  });

  await t.test('search and filters narrow what shows', async () => {
    await page.fill({ 'Search jobs': 'stoc' });
    await until('one row', async () => (await page.count('.timeline-dock')) === 1);
    await page.see('Stock', '[data-entry]');
    await page.press('Day');
    await page.press('Clear filters');
    await jobOnGrid(page, 'Round', 'Prepared');
    await page.press('All docks');
    await page.press('Gate dock');
    await page.untilGone(`[data-entry="${stock.jobs[0].id}"]`);
    await page.press('All states');
    await page.press('Failed');
    await page.untilGone('[data-entry]');
    await page.press('Clear filters');
  });

  await t.test('conflicts and suspended jobs say so', async () => {
    await plan('Clash', 'GATE1', { days: [today], times: ['15:00:30'] });
    await page.see('Overlap', '[data-entry].conflict');
    await api.call('SuspendPlan', { id: stock.id });
    await jobOnGrid(page, 'Stock', 'Suspended');
  });

  await t.test('night is shaded and a blackout is marked', async () => {
    const blackouts = [{ kind: 'once', name: 'Crane', from: `${today}T17:00:00`, to: `${today}T18:00:00` }];
    await api.call('UpdateDock', { sn: 'GATE1', change: { blackouts } });
    await page.see('Blackout: Crane · Gate dock', '.grid .backdrop-blackout');
    await until('the night', () => page.count('.grid .backdrop-night'));
  });

  await t.test('a month with too many jobs counts them, and a day opens on its jobs', async () => {
    const days = [1, 2, 3].map((days) => zone.at(days * DAY_S).day);
    await plan('Dense', 'YARD1', { days, every: { minutes: 2, from: '00:00', to: '19:58' } });
    await page.press('Later');
    await page.press('Month');
    await page.see('600 jobs', `[data-day="${days[0]}"]`);
    assert.equal(await page.count('[data-entry]'), 0);
    await page.click({ css: `[data-day="${days[0]}"]` });
    await page.see('Dense', '.timeline [data-entry]');
  });

  await t.test('a later job of a plan with no end is stored when it is opened', async () => {
    await plan('Endless', 'GATE1', { repeat: { rrule: 'FREQ=WEEKLY', from: today }, times: ['20:00'] });
    await page.press('Month');
    for (let month = 0; month < 14; month++) await page.press('Later');
    await page.untilGone('[aria-busy=true]');
    await openJob(page, 'Endless', 'Later');
    await jobOnGrid(page, 'Endless', 'Planned');
  });
});
