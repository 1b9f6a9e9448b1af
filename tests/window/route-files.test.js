// A route file that needs repair comes in, and goes out again as the dock would get it.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Rig, ROUTE_FILE } from './harness/index.js';
import { Page } from './page/page.js';

test('a route in the wrong folder is repaired and exported', async (t) => {
  const rig = await Rig.start(t);
  const app = await rig.openApp();
  const page = new Page(app);
  // A folder name of the same length leaves the zip sound.
  const file = join(rig.folder, 'Fence.kmz');
  writeFileSync(file, readFileSync(ROUTE_FILE, 'latin1').replaceAll('wpmz/', 'mine/'), 'latin1');

  await page.go('Routes');
  await page.pickFile(file);
  await page.see('“Fence” was repaired');
  await app.screenshot('route-repaired');
  await page.answer(/not in the folder wpmz/, 'Close');

  await page.press('Export “Fence” as a .kmz file');
  const [, path] = /Saved as (.*Fence-v1.*\.kmz)/.exec(await page.see('Saved as'));
  await app.screenshot('route-exported');
  const [route] = await app.api.call('ListRoutes');
  assert.equal(readFileSync(path, 'base64'), (await app.api.call('GetRouteFile', { id: route.id })).file);
  assert.match(readFileSync(path, 'latin1'), /wpmz\/waylines\.wpml/);
});

test('a route file opens with Sortie, whether or not it is running', async (t) => {
  const rig = await Rig.start(t);
  const app = await rig.openApp({ files: [ROUTE_FILE] });
  const page = new Page(app);
  await page.see('north-fence');

  const second = rig.launch(['--data', rig.data, join(ROUTE_FILE, '../solar-field.kmz')]);
  assert.equal(await second.exitCode(), 0);
  await page.see('solar-field');
  assert.equal((await app.api.call('ListRoutes')).length, 2);
});
