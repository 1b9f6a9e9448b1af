// Backing up, restoring, and the review that lifts the hold.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Api } from './harness/api.js';
import { Rig, timedIn, until } from './harness/index.js';
import { Page } from './page/page.js';
import { openSite } from './page/site.js';

const DAY_S = 24 * 60 * 60;

/** Restores by the only such button, sees Sortie start again on hold, and ends that one, which has no WebDriver. */
async function restore(rig, app) {
  const page = new Page(app);
  await page.see('Restore');
  const label = () => document.querySelector('[aria-label^="Restore the backup"]')?.getAttribute('aria-label');
  await page.press(await until('the button', () => app.driver.executeScript(label)));
  await page.see('launches nothing until', '[role=alertdialog]');
  await page.pressLast('Restore and restart');
  const isOnHold = ({ warnings }) => warnings.some(({ code }) => code === 'restored');
  await until('the restart', async () => isOnHold(await new Api(rig.data).call('GetStation')));
  await app.program.stop();
}

test('a backup is restored from Settings or after damage, and its jobs are reviewed', async (t) => {
  const rig = await Rig.start(t);
  const site = await openSite(rig);
  let { app, page } = site;
  await site.plan('Patrol', timedIn(2 * DAY_S));
  await site.plan('Roof survey', timedIn(3 * DAY_S));
  await page.go('Settings');
  await page.press('Back up now');
  await page.see('On request');
  await app.screenshot('backups-settings');
  await restore(rig, app);

  rig.damageDatabase();
  app = await rig.openApp();
  await app.untilText(/damaged/);
  await app.screenshot('backups-damaged');
  await restore(rig, app);
  assert.equal(readdirSync(join(rig.data, 'replaced')).length, 2);

  app = await rig.openApp();
  page = new Page(app);
  await page.press('Review future jobs');
  await page.see(/Patrol[^]*Roof survey/, 'dialog');
  await app.screenshot('backups-review');
  await page.press('Cancel job');
  await page.answer('Patrol', 'Cancel job');
  await until('the job to leave the list', async () => (await page.count('dialog li')) === 1);
  await page.press('Launches may go on');
  await page.untilGone('dialog, .banner');
  const jobs = await app.api.call('ListJobs');
  assert.deepEqual(
    jobs.map(({ state }) => state),
    ['canceled', 'planned'],
  );
});
