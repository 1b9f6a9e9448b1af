// Measures panning against the target in docs/benchmarks.md. Needs a build: cargo build --workspace

import { join } from 'node:path';

import { Rig, ROUTE_FILE, until } from './harness/index.js';
import { HARNESS } from './harness/paths.js';
import { Page } from './page/page.js';

const ROUNDS = 5;
const PAN_MS = 2000;

/** Runs inside the window. Drags the map once each frame, in a circle or far away, and gives the frames per second. */
async function drag(milliseconds, away, done) {
  const canvas = document.querySelector('.maplibregl-canvas');
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const frame = () => new Promise(requestAnimationFrame);
  const mouse = (type, [right, down], buttons = 1) => {
    const at = { clientX: x + width / 2 + right, clientY: y + height / 2 + down };
    canvas.dispatchEvent(new MouseEvent(type, { bubbles: true, buttons, ...at }));
  };
  const place = (part) =>
    away ? [3 * width * part, 0] : [60 * Math.sin(2 * Math.PI * part), 60 - 60 * Math.cos(2 * Math.PI * part)];
  mouse('mousedown', place(0));
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < milliseconds; frames++) {
    mouse('mousemove', place((performance.now() - start) / milliseconds));
    await frame();
  }
  const rate = (1000 * frames) / (performance.now() - start);
  mouse('mousemove', place(1));
  // A pause, or the map would glide on.
  await new Promise((resolve) => setTimeout(resolve, 300));
  mouse('mouseup', place(1), 0);
  // The grid follows once the map has come to rest.
  for (let waited = 0; waited < 3 || document.querySelector('.map[aria-busy=true]'); waited++) await frame();
  done(rate);
}

const rig = await Rig.start();
try {
  const app = await rig.openApp();
  const page = new Page(app);
  // Both cover the same square, so both maps have the same zoom. The small one is dragged out of sight.
  const cases = [
    { name: 'No route', side: 2, away: true, rates: [] },
    { name: 'Large', side: 100, away: false, rates: [] },
  ];
  for (const { name, side } of cases) {
    const file = join(rig.folder, `${side}.kmz`);
    await rig.run('python3', [join(HARNESS, 'survey-file.py'), ROUTE_FILE, file, side, side]);
    await app.api.importRoute(name, file);
  }
  await page.go('Routes');
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { name, away, rates } of cases) {
      await until(name, () =>
        app.driver
          .findElement({ xpath: `//main//button[contains(., "${name}")]` })
          .click()
          .then(() => true),
      );
      await until('the map', () => page.count(`[aria-label="${name}"] .map[aria-busy=false]`));
      if (away) await app.driver.executeAsyncScript(drag, 500, true);
      const rate = await app.driver.executeAsyncScript(drag, PAN_MS, false);
      if (round > 0) rates.push(rate);
      else await app.screenshot(`map-benchmark-${name}`);
    }
  }
  const median = (rates) => rates.toSorted((one, other) => one - other)[Math.floor(rates.length / 2)];
  const [bare, large] = cases.map(({ rates }) => median(rates));
  console.table([
    {
      'no route, frames/s': bare.toFixed(1),
      '10,000 waypoints, frames/s': large.toFixed(1),
      ratio: (large / bare).toFixed(2),
    },
  ]);
} finally {
  await rig.stop();
}
