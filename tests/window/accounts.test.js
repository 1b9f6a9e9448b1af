// Users and remote access in Settings, a login at the window, and the page in a desktop browser.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { openBrowser } from './harness/browser.js';
import { Rig, until } from './harness/index.js';
import { ROUTE_FILE } from './harness/paths.js';
import { PASSWORD, signIn } from './page/login.js';
import { look } from './page/look.js';
import { Page } from './page/page.js';
import { openSite } from './page/site.js';

const SCREENS = [
  'Today',
  'Plans',
  'Readiness',
  'Docks',
  'Live',
  'Routes',
  'Media',
  'Notifications',
  'Records',
  'Settings',
];

test('accounts', async (t) => {
  const rig = await Rig.start(t);
  const { app, page, plan } = await openSite(rig, { docks: { GATE1: {}, YARD1: {} } });
  const { api } = app;
  const site = await api.call('SaveSite', { name: 'Yard', docks: ['YARD1'] });
  const flown = await api.jobIn((await plan('Patrol', { kind: 'immediate' })).job.id, 'succeeded');

  await t.test('an admin adds users and turns remote access on', async () => {
    await page.settings('Access');
    await page.press('Ask for a login in the desktop window too');
    await page.see('but there is no admin');
    await page.press('Add a user');
    await page.fill({ Name: 'Guard', Password: 'short' });
    await page.click({ css: '[value=viewer]' });
    await page.press('Yard');
    await page.press('Save');
    assert.match(await page.errorAt('Password'), /12 to 256/);
    await page.fill({ Password: PASSWORD });
    await look(app, 'accounts-user');
    await page.press('Save');
    await page.see('Guard Viewer · Yard');
    assert.deepEqual((await api.call('ListUsers'))[0].sites, [site.id]);
    await api.call('AddUser', { name: 'Chief', role: 'admin', password: PASSWORD });

    await page.press('Serve Sortie over HTTPS');
    await page.click({ css: 'section[aria-label="Remote access"] .primary' });
    await page.see(await until('a certificate', async () => (await api.call('GetRemote')).fingerprint));
    await look(app, 'accounts-remote');
  });

  await t.test('the window asks for a login, but not to ground all', async () => {
    await page.press('Ask for a login in the desktop window too');
    await page.see('Sign in to Sortie');
    await assert.rejects(app.invoke('call', { request: { method: 'ListJobs' } }), /not signed in/);
    await assert.rejects(app.invoke('restore_backup', { name: 'any' }), /not signed in/);
    await page.press('Ground all');
    await page.see('All docks were grounded');
    await look(app, 'accounts-locked');
    await signIn(page, 'Chief');
    await page.press('Allow launches');
    await page.answer('launches', 'Allow launches');
    const entry = () =>
      api.call('ListAudit').then(([{ request, pilot }]) => request === 'SetGrounding' && pilot === 'Chief');
    await until('the entry', entry);
    await page.press('Signed in as Chief');
    await look(app, 'accounts-own');
    await page.press('Sign out');
    await page.see('Sign in to Sortie');
  });

  const remote = await api.call('GetRemote');
  const browser = await openBrowser(rig, remote);
  const [{ driver, downloads }, web] = [browser, new Page(browser)];
  async function visitAll() {
    const refusals = /needs the role|concerns all sites|cannot be reached|not in one of your sites/;
    for (const screen of SCREENS) {
      await web.go(screen);
      assert.doesNotMatch(await web.see(/\w/, 'main'), refusals, screen);
    }
    for (const group of await web.settingsGroups()) {
      await web.settings(group);
      assert.doesNotMatch(await web.see(/\w/, 'main'), refusals, group);
    }
  }

  await t.test('a browser has every screen, and uploads, downloads and prints', async () => {
    await driver.get(remote.url);
    await signIn(web, 'Chief');
    await web.see('2 of 2 docks', 'footer');
    await look(browser, 'browser-calendar');
    await visitAll();

    const map = join(rig.folder, 'pit.mbtiles');
    await rig.run('python3', [join(import.meta.dirname, 'harness/tile-file.py'), map, 'ff00ff']);
    await web.settings('Maps');
    // With no screen, Chromium would cancel the picker at once.
    await driver.sendDevToolsCommand('Page.setInterceptFileChooserDialog', { enabled: true });
    await web.click({ xpath: '//section[@aria-label="Map files"]//button[normalize-space()="Choose file…"]' });
    await (await until('the picker', () => driver.findElement({ css: 'body > [type=file]' }))).sendKeys(map);
    await until('the map', async () => /uploads.*pit\.mbtiles$/.test((await api.call('GetMaps')).files[0].path));
    await web.go('Routes');
    await web.pickFile(ROUTE_FILE);
    await until('the import', async () =>
      (await api.call('ListAudit')).some(({ request, pilot }) => request === 'ImportRoute' && pilot === 'Chief'),
    );
    await web.untilGone('.map[aria-busy=true]');
    await look(browser, 'browser-routes');
    await web.go('Records');
    await web.press('Export CSV');
    const file = await until('the download', () => readdirSync(downloads).find((name) => name.endsWith('.csv')));
    assert.match(readFileSync(join(downloads, file), 'utf8'), /"Patrol","Fence"/);

    await driver.get(`${remote.url}/#job=${flown.id}`);
    await web.press('Flight report');
    await web.press('Print');
    const printed = () => {
      const { document: sheet } = document.getElementById('printed').contentWindow;
      return sheet.adoptedStyleSheets[0].cssRules.length > 5 && sheet.body.textContent.includes('Patrol');
    };
    await until('the printed page', () => driver.executeScript(printed));
    await web.press('Close');
    await web.press('Signed in as Chief');
    await web.press('Sign out');
  });

  await t.test('a viewer of one site sees that site alone, in their own language', async () => {
    await signIn(web, 'Guard');
    await web.see('1 of 1 dock', 'footer');
    await visitAll();
    await web.go('Docks');
    assert.doesNotMatch(await web.see('Yard dock'), /Gate dock|Ground all|Hold|Add site|Remote maintenance/);
    await web.go('Plans');
    assert.doesNotMatch(await web.see('Plans', 'main'), /New plan/);
    await web.go('Routes');
    assert.doesNotMatch(await web.see('Routes', 'main'), /Draw route|Import route|Plan a flight/);
    await web.go('Docks');
    await browser.screenshot('browser-viewer');
    await web.press('Signed in as Guard');
    await web.choose('Language', '简体中文');
    await web.see('机场', 'nav');
    assert.equal((await api.call('GetLanguage')).in_use, 'en');
  });
});
