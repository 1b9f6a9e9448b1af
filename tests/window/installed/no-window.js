import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Rig } from '../harness/index.js';
import { SORTIE } from '../harness/paths.js';

test('the build with no window loads no WebKit or GTK, and flies a job', async (t) => {
  const rig = await Rig.start(t);
  const libraries = await rig.run('ldd', [SORTIE]);
  assert.match(libraries, /libc\.so/);
  assert.doesNotMatch(libraries, /webkit|gtk|glib|X11/i);

  const { api } = await rig.serve({ env: { DISPLAY: undefined } });
  const broker = await rig.startBroker();
  rig.startDock(broker, 'GATE1');
  await api.addDock(broker, 'GATE1', 'Gate');
  await api.importRoute('Fence');
  await api.untilIdle();
  const fly = 'plan add Patrol --dock Gate --route Fence --now --watch'.split(' ');
  assert.match(await rig.run(SORTIE, [...fly, '--data', rig.data]), /succeeded/);
});
