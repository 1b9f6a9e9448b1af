// Re-planning a lost day.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Rig, until } from './harness/index.js';
import { look } from './page/look.js';
import { middayZone } from './page/midday.js';
import { openSite } from './page/site.js';

const DAY_S = 24 * 60 * 60;
const row = (plan) => ({ xpath: `//dialog//tr[th/p="${plan}"]//input` });

test('lost flights are proposed, chosen, checked again and planned in one step with undo', async (t) => {
  const rig = await Rig.start(t);
  const zone = middayZone();
  const { app, page, route, plan } = await openSite(rig, { zone, docks: { GATE1: {}, YARD1: {} } });
  const { api } = app;
  await app.resize(1280, 720);
  const tomorrow = zone.at(DAY_S).day;
  const waiting = async () => {
    const jobs = await api.call('ListJobs', { waiting: true });
    return jobs.map(({ plan_name, begin }) => [plan_name, zone.at((Date.parse(begin) - Date.now() + 500) / 1000).time]);
  };

  await api.call('HoldDock', { sn: 'YARD1' });
  const lost = [];
  for (const [name, dock] of Object.entries({ Fence: 'GATE1', Roof: 'GATE1', Tanks: 'GATE1', Yard: 'YARD1' })) {
    const [opens, closes] = [zone.at(-600), zone.at(4)];
    const trigger = { kind: 'conditional', days: [opens.day], windows: [[opens.time, closes.time]], min_battery: 50 };
    const { jobs } = await api.call('CreatePlan', {
      name,
      dock,
      route: route.id,
      trigger,
      limits: { max_wind_mps: 1 },
    });
    lost.push(jobs[0]);
  }
  for (const { id } of lost) await api.jobIn(id, 'missed');
  const busy_min = Math.ceil((lost[0].pace.flight_s + lost[0].pace.recharge_s) / 60);
  const turn = (count) => new Date((14 * 60 + count * busy_min) * 60_000).toISOString().slice(11, 16);

  await t.test('the proposal says why a flight has no place', async () => {
    await page.go('Calendar');
    await page.press('Re-plan');
    await page.see(/Yard[^]*a hold or Ground all stopped it/, 'dialog tbody');
    await page.fill({ 'Fly from': tomorrow, 'Earliest launch': '14:00', 'Latest landing': '13:00' });
    await page.fill({ 'Fly until': tomorrow });
    assert.match(await page.errorAt('Fly until'), /end must be after the start/);
    await page.fill({ 'Latest landing': turn(2) });
    await page.see(/Fence[^]*No time in its plan’s usual hours/, 'dialog tbody');
    await page.press('Keep to each plan’s usual hours');
    await page.see('2 of 4 placed, no room for 1', 'dialog footer');
    await page.see('The dock is full', 'dialog tbody');
    await look(app, 'replan');
  });

  await t.test('flights can be left out, and a held one put in', async () => {
    await page.click(row('Yard'));
    await page.see('Yard dock is on hold', 'dialog');
    await page.click(row('Yard'));
    await page.click(row('Fence'));
    await page.see(new RegExp(`Fence[^]*Left out[^]*Roof[^]*${turn(0)}[^]*Tanks[^]*${turn(1)}`), 'dialog tbody');
    await page.fill({ 'Latest landing': '18:00', Reason: 'Storm' });
  });

  await t.test('a proposal that has gone stale is shown again, and not applied', async () => {
    await page.untilGone('dialog [aria-busy=true]');
    await plan('Survey', { kind: 'timed', days: [tomorrow], times: ['14:00'] });
    await page.press('Re-plan 2 flights');
    await page.see('The proposal has changed', 'dialog');
    await page.see(new RegExp(`Roof[^]*${turn(1)}[^]*Tanks[^]*${turn(2)}`), 'dialog tbody');
    await look(app, 'replan-changed');
    assert.equal((await waiting()).length, 1);
  });

  await t.test('confirming plans them at the times shown, and undo takes that back', async () => {
    await page.press('Re-plan 2 flights');
    await page.untilGone('dialog');
    const expected = ['Survey', 'Roof', 'Tanks'].map((name, count) => [name, `${turn(count)}:00`]);
    assert.deepEqual(await waiting(), expected);
    const { followed_by: id } = await api.call('GetJob', { id: lost[1].id });
    assert.match((await api.call('GetHistory', { id }))[0].reason, /Storm/);
    await page.press('Undo');
    await until('the undo', async () => (await waiting()).length === 1);
    await page.press('Re-plan');
    await page.see(/Fence[^]*Roof[^]*Tanks/, 'dialog tbody');
  });
});
