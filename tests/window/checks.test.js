// Drawing and importing no-fly areas, and being warned of them.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { By } from 'selenium-webdriver';

import { Rig } from './harness/index.js';
import { violations } from './page/axe.js';
import { Page } from './page/page.js';

const CHECKS = 'section[aria-label=Checks]';
const FAR_AREA = `<kml><Placemark><name>Quarry &lt;b&gt;</name><Polygon><outerBoundaryIs><LinearRing>
<coordinates>8.55,47.40 8.552,47.40 8.552,47.402</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></kml>`;

test('an operator draws a no-fly area, the dock gets it, and a plan asks to be confirmed', async (t) => {
  const rig = await Rig.start(t);
  const broker = await rig.startBroker();
  rig.startDock(broker, 'GATE1');
  const app = await rig.openApp();
  const page = new Page(app);
  await app.api.addDock(broker, 'GATE1', 'Gate dock');
  await app.api.importRoute('Fence');
  const look = async (name) => {
    assert.deepEqual(await violations(app.driver), []);
    await app.screenshot(`checks-${name}`);
  };

  await page.go('Routes');
  await page.see('Heights above sea level', CHECKS);
  await page.see('The checks found nothing wrong', CHECKS);

  await page.press('No-fly areas');
  await page.press('Draw an area');
  await page.see('Click each corner');
  // The dock is in the middle of the map, and the route starts just north of it.
  const origin = await app.driver.findElement(By.css('dialog .maplibregl-canvas'));
  const corner = (x, y) => app.driver.actions().move({ origin, x, y, duration: 50 }).click().perform();
  for (const [x, y] of [
    [-50, -25],
    [50, -25],
    [50, -90],
    [-50, -90],
    [-50, -25],
  ])
    await corner(x, y);
  await page.fill({ Name: 'Tank farm' });
  await page.press('Save');
  await page.see('Docks that are up to date: 1 of 1');
  await look('areas');

  const folder = mkdtempSync(join(tmpdir(), 'sortie-areas-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'quarry.kml'), FAR_AREA);
  await app.driver.findElement(By.css('dialog input[type=file]')).sendKeys(join(folder, 'quarry.kml'));
  await page.answer('Add one no-fly area?', 'Add');
  await page.press('Remove Quarry <b>');
  await page.answer('Remove “Quarry <b>”?', 'Remove');
  await page.press('Done');
  await page.see('enters the no-fly area “Tank farm”', CHECKS);
  await look('route');

  await page.go('Settings');
  await page.fill({ 'Height limit (m)': '30' });
  await app.driver.findElement(By.css('section[aria-label="Route checks"] button.primary')).click();
  await page.see('The route checks are saved');
  await look('settings');

  await page.go('Docks');
  await page.see('No-fly areas up to date');
  await look('dock');
  await page.go('Routes');
  await page.press('Plan a flight');
  await page.see('your height limit is 30 m', 'dialog');
  await page.see('enters the no-fly area “Tank farm”', 'dialog');
});
