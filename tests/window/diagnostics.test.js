// What the window shows of a dock itself: its check, its messages, its calibration and the texts of its alerts.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Rig, until } from './harness/index.js';
import { look } from './page/look.js';
import { launchesOf, openSite } from './page/site.js';

const DOCK = 'GATE1';
const CARD = 'article';
const ALERT = '0x19113414';
const MARKUP = '<img src=x onerror=alert(1)>';
const ROWS = 'dialog summary';

test('an operator examines a dock', async (t) => {
  const rig = await Rig.start(t);
  const { app, page, broker, dock } = await openSite(rig, { docks: { [DOCK]: { alert: ALERT } } });
  await page.go('Docks');

  /** Sends a message in the dock's name. */
  function publish(kind, method, data) {
    const message = JSON.stringify({ tid: 'test', bid: 'test', timestamp: Date.now(), method, data });
    return rig.run('mosquitto_pub', ['-p', `${broker.port}`, '-t', `thing/product/${DOCK}/${kind}`, '-m', message]);
  }

  /** Waits until the list has rows, all of which match. */
  const untilAllRows = (pattern) =>
    until(`every message to match ${pattern}`, async () => {
      const inPage = (rows) => [...document.querySelectorAll(rows)].map((row) => row.textContent);
      const rows = await app.driver.executeScript(inPage, ROWS);
      return rows.length > 0 && rows.every((row) => pattern.test(row));
    });

  await t.test('a check goes on with its dialog closed, and launches nothing', async () => {
    await page.see('1 alert', CARD);
    await look(app, 'diagnostics-card');
    await page.press('Check this dock: Gate dock');
    await look(app, 'diagnostics-check-start');
    await page.press('Start check');
    await page.press('Close');
    await page.untilGone('dialog');
    await until('the withdrawal', () => dock.stdout.includes('flighttask_undo'));
    await page.press('Check this dock: Gate dock');
    const [, confirmed] = (await page.see(/\d+ confirmed, 0 contradicted/, 'dialog')).match(/(\d+) confirmed, 0/);
    assert.ok(Number(confirmed) >= 3);
    assert.equal(await page.count('[data-outcome=confirmed]'), Number(confirmed));
    assert.equal(launchesOf(dock), 0);
    await look(app, 'diagnostics-check');
    await page.press('Close');
  });

  await t.test('messages are filtered by direction and text, with status reports only on request', async () => {
    await page.press('Messages of Gate dock');
    await page.see(/flighttask_undo[^]*flighttask_prepare/, ROWS);
    await untilAllRows(/^(?![^]*\/osd)/);
    await page.click({ css: ROWS });
    await look(app, 'diagnostics-messages');
    await page.press('Include status reports');
    await page.see('/osd', ROWS);
    await page.press('To dock');
    await untilAllRows(/To dock/);
    await page.fill({ 'Search messages': 'flighttask_undo' });
    await untilAllRows(/To dock\s+flighttask_undo/);
    await page.click({ css: ROWS });
    await page.see(/"flight_ids": \[\n/, 'dialog pre');
    await page.fill({ 'Search messages': 'no such text' });
    await page.see('No message matches.', 'dialog');
  });

  await t.test('a message stays text, and its secret is neither shown nor exported', async () => {
    await publish('events', 'unheard_of', { note: MARKUP, access_key_secret: 'hunter2hunter2' });
    await page.press('From dock');
    await page.fill({ 'Search messages': 'unheard_of' });
    await page.press('Refresh');
    await untilAllRows(/unheard_of/);
    await page.click({ css: ROWS });
    assert.doesNotMatch(await page.see(MARKUP, 'dialog pre'), /hunter2/);
    assert.equal(await page.count('dialog img'), 0);

    await page.press('Export all');
    const [path] = (await page.see(rig.folder, 'dialog .good p')).match(/\/\S*\w/);
    const exported = readFileSync(path, 'utf8');
    assert.match(exported, /flighttask_prepare/);
    assert.match(exported, /unheard_of/);
    assert.doesNotMatch(exported, /hunter2/);
    await look(app, 'diagnostics-exported');
    await page.press('Close');
  });

  await t.test('a wrong file is refused, and hms.json gives an alert its text with no restart', async () => {
    const [wrong, right] = [join(rig.folder, 'wrong.json'), join(rig.folder, 'hms.json')];
    writeFileSync(wrong, 'Not JSON');
    writeFileSync(right, JSON.stringify({ [`dock_tip_${ALERT}`]: { en: 'The cover is iced up', zh: '舱盖结冰' } }));
    await page.press('Health of Gate dock');
    await page.see(/Position\s+Calibrated/, 'dialog');
    await page.pickFile(wrong);
    await page.see('hms.json', 'dialog .callout.danger:last-child');
    await look(app, 'diagnostics-alert');
    await page.pickFile(right);
    await page.see(/The cover is iced up[^]*Imported the text of 1 alert/, 'dialog');
    assert.equal(await page.count('dialog [type=file]'), 0);
    await look(app, 'diagnostics-alert-text');
    await page.press('Close');
  });

  await t.test('a dock that is not calibrated says so, and one that is offline cannot be checked', async () => {
    await dock.stop();
    await publish('osd', undefined, { mode_code: 5, position_state: { is_calibration: 0 } });
    await page.see('Not calibrated', CARD);
    await page.press('Health of Gate dock');
    await page.see('Calibrate the dock in DJI Pilot 2', 'dialog');
    await look(app, 'diagnostics-uncalibrated');
    await page.press('Close');

    await broker.stop();
    await page.press('Check this dock: Gate dock');
    await page.see('The dock is offline', 'dialog');
    await page.see('Check again', 'dialog button:disabled');
  });
});
