// Joining a team, seeing another station's jobs, and taking its docks by hand-over and by force.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { Rig } from './harness/index.js';
import { openJob } from './page/calendar.js';
import { look } from './page/look.js';
import { middayZone } from './page/midday.js';
import { Page } from './page/page.js';

test('a laptop joins a server, shows its jobs, and takes over its docks', async (t) => {
  const rig = await Rig.start(t);
  const broker = await rig.startBroker();
  const { program: serving, api: server } = await rig.serve({ data: join(rig.folder, 'server') });
  const zone = middayZone();
  for (const [sn, name] of Object.entries({ GATE1: 'Gate dock', YARD1: 'Yard dock' })) {
    rig.startDock(broker, sn);
    await server.addDock(broker, sn, name, zone.name);
  }
  const route = await server.importRoute('Fence');
  const { day, time } = zone.at(600);
  const trigger = { kind: 'timed', days: [day], times: [time] };
  await server.call('CreatePlan', { name: 'Patrol', dock: 'YARD1', route: route.id, trigger });

  const app = await rig.openApp();
  const page = new Page(app);
  const { name, url, username, password } = broker;
  await app.api.call('AddBroker', { name, url, username, password });
  await page.go('Settings');
  await page.press('Join a team');
  await page.fill({ 'This station’s name': 'Laptop', 'Team key': 'short' });
  await page.press('Join');
  assert.match(await page.errorAt('Team key'), /20/);
  await page.press('Make one');
  await look(app, 'team-join');
  await server.call('JoinTeam', { broker: name, key: await page.valueOf('Team key'), station: 'Server' });
  await page.press('Join');
  await page.see(/Server[^]*2 docks/, 'section[aria-label=Team]');
  await look(app, 'team-members');

  await page.go('Docks');
  await page.press('Take over Gate dock');
  await page.answer('move here from Server', 'Take over');
  await page.see(/Flown by this station[^]*Flown by Server\./);
  await look(app, 'team-docks');

  serving.signal('SIGKILL');
  await page.go('Calendar');
  await page.see('Server is away');
  await openJob(page, 'Patrol', 'Prepared');
  await page.see('This is the job as last confirmed', 'aside');
  await look(app, 'team-away');

  await page.go('Docks');
  await page.press('Take over Yard dock');
  await page.answer('move here from Server', 'Take over');
  await page.see('Server does not answer', '[role=alertdialog]');
  await look(app, 'team-force');
  await page.press('Take by force');
  await page.see('“Yard dock” is now flown by this station');
  const [job, ...others] = await app.api.call('ListJobs', { waiting: true });
  assert.deepEqual([job.plan_name, job.elsewhere, others], ['Patrol', null, []]);
});
