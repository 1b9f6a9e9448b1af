// Takes the README's picture of the demo. Needs a build (cargo build --workspace) and Debian's libfaketime.

import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

import { Rig } from './harness/index.js';
import { ROOT } from './harness/paths.js';
import { openJob } from './page/calendar.js';
import { Page } from './page/page.js';

const IMAGES = join(ROOT, 'docs/images');
/** The demo plans the days ahead, so only a Monday shows a full week. */
const MONDAY = Date.parse('2027-03-01T11:40:00+01:00');

const shift_s = Math.round((MONDAY - Date.now()) / 1000);
const env = {
  TZ: 'Europe/Zurich',
  LD_PRELOAD: '/usr/$LIB/faketime/libfaketimeMT.so.1',
  FAKETIME: shift_s < 0 ? `${shift_s}` : `+${shift_s}`,
  FAKETIME_DONT_FAKE_MONOTONIC: '1',
};

const rig = await Rig.start();
try {
  const app = await rig.openDemo({ env });
  const page = new Page(app);
  assert.match(await page.see(/\d{4}/, 'h1'), /Mar 2027/, 'The clock was not shifted. Install libfaketime.');
  await openJob(page, 'Fence check', 'Flying');
  await page.see(/\b[4-9]\d%/, 'aside');
  const picture = await app.screenshot('calendar');
  mkdirSync(IMAGES, { recursive: true });
  await rig.run('convert', [
    picture,
    '-strip',
    '-alpha',
    'off',
    '+dither',
    '-colors',
    '256',
    join(IMAGES, 'calendar.png'),
  ]);
} finally {
  await rig.stop();
}
