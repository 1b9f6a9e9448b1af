import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';

import { Rig, ROUTE_FILE, until } from '../harness/index.js';

test('a .kmz file opens with Sortie, which has its icon, man page and completions', async (t) => {
  const rig = await Rig.start(t);
  const app = await rig.openApp();
  rig.spawn('gio', ['open', ROUTE_FILE], { SORTIE_DATA: rig.data });
  await until('the route', async () => (await app.api.call('ListRoutes')).length === 1);

  assert.match(await rig.run('man', ['sortie-job-watch']), /--json/);
  for (const file of ['icons/hicolor/256x256/apps/sortie.png', 'bash-completion/completions/sortie']) {
    assert.ok(existsSync(`/usr/share/${file}`), file);
  }
});
