// Measures the calendar against the targets in docs/benchmarks.md. Needs a build: cargo build --workspace

import { Rig, until } from './harness/index.js';
import { middayZone } from './page/midday.js';
import { backToToday } from './page/calendar.js';
import { Page } from './page/page.js';

const DOCKS = 200;
const ROUNDS = 15;
// The share changes once at each of the route's nine waypoints, and both views are watched in one flight.
const PROGRESS_MESSAGES = 2;
const VIEWS = ['month', 'week', 'day', 'timeline', 'list'];
const TIMES = ['08:00', '11:00', '14:00', '17:00'];

const zone = middayZone();
const today = zone.at(0).day;
const serials = Array.from({ length: DOCKS }, (_, index) => `DOCK${index}`);

function daysOfNextMonth() {
  const [year, month] = today.split('-').map(Number);
  const length = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return Array.from({ length }, (_, day) => new Date(Date.UTC(year, month, day + 1)).toISOString().slice(0, 10));
}

/** A window on next month, in which each dock flies so many times on so many days. Only the first dock is online. */
async function openFleet(rig, dayCount, timeCount) {
  const broker = await rig.startBroker();
  rig.startDock(broker, serials[0], { 'flight-s': 100 });
  const app = await rig.openApp();
  const page = new Page(app);
  await page.go('Routes');
  await app.api.addDock(broker, serials[0], 'Dock 0', zone.name);
  for (const [index, sn] of serials.entries()) {
    if (index > 0) await app.api.call('AddDock', { sn, name: `Dock ${index}`, broker: broker.name, zone: zone.name });
  }
  const route = await app.api.importRoute('Fence');
  const plan = (dock, trigger) => ({ name: `Patrol ${dock}`, dock, route: route.id, trigger });
  const rotated = (list, by, length) => Array.from({ length }, (_, index) => list[(by + index) % list.length]);
  const plans = serials.map((dock, index) =>
    plan(dock, {
      kind: 'timed',
      days: rotated(daysOfNextMonth(), index, dayCount),
      times: rotated(TIMES, index, timeCount),
    }),
  );
  const { jobs } = await app.api.call('CreatePlans', { plans });
  await page.go('Calendar');
  for (const name of ['Month', 'Later', 'List']) await page.press(name);
  return { app, page, plan, jobs, times: Object.fromEntries(VIEWS.map((view) => [view, []])) };
}

/** Runs inside the window. From the click until the frame after the view's jobs are drawn. */
async function changeView(view, done) {
  const frame = () => new Promise(requestAnimationFrame);
  const drawn = view === 'timeline' ? '.timeline-hours' : '.grid';
  const start = performance.now();
  document.querySelector(`input[value=${view}]`).click();
  do await frame();
  while (!document.querySelector(`[aria-busy=false] ${drawn}`));
  await frame();
  await frame();
  done(performance.now() - start);
}

/** Runs inside the window. Counts changes to the calendar from here on, by where they are. */
function watchMutations(id) {
  const counts = (window.mutations = { 'its job': 0, 'other jobs': 0, elsewhere: 0 });
  window.observer?.disconnect();
  window.observer = new MutationObserver((records) => {
    for (const { target } of records) {
      const element = target instanceof Element ? target : target.parentElement;
      const job = element?.closest('.grid-event, .timeline-job')?.querySelector('[data-entry]')?.dataset.entry;
      // The timeline's line for the present moves by the clock.
      if (!element?.matches('.timeline-now')) counts[job === id ? 'its job' : job ? 'other jobs' : 'elsewhere']++;
    }
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  window.observer.observe(document.querySelector('main'), everything);
}

async function measureViews(small, large) {
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const view of VIEWS) {
      for (const { app, times } of [small, large]) {
        const time = await app.driver.executeAsyncScript(changeView, view);
        if (round > 0) times[view].push(time);
      }
    }
  }
  const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];
  console.table(
    VIEWS.map((view) => {
      const [few, many] = [small, large].map(({ times }) => Math.round(median(times[view])));
      return {
        view,
        [`${small.jobs} jobs, ms`]: few,
        [`${large.jobs} jobs, ms`]: many,
        ratio: (many / few).toFixed(2),
      };
    }),
  );
}

async function measureProgress({ app, page, plan }) {
  const others = serials.slice(1, 140).map((dock) => plan(dock, { kind: 'timed', days: [today], times: ['15:00'] }));
  await app.api.call('CreatePlans', { plans: others });
  const [{ id }] = (await app.api.call('CreatePlan', plan(serials[0], { kind: 'immediate' }))).jobs;
  await app.api.jobIn(id, 'flying');
  await backToToday(page);
  const events = await app.record('station');
  const messages = async () => (await events()).filter(({ kind }) => kind === 'progress').length;
  const afterMessages = async (count) => {
    const before = await messages();
    await until('progress', async () => (await messages()) >= before + count);
  };
  const rows = [];
  for (const view of ['day', 'timeline']) {
    await app.driver.executeAsyncScript(changeView, view);
    await page.see(/\d%/, `[data-entry="${id}"]`);
    await afterMessages(1);
    await app.driver.executeScript(watchMutations, id);
    await afterMessages(PROGRESS_MESSAGES);
    const mutations = await app.driver.executeScript(() => window.mutations);
    rows.push({ view, 'jobs drawn': await page.count('[data-entry]'), messages: PROGRESS_MESSAGES, ...mutations });
  }
  console.table(rows);
}

const rigs = [await Rig.start(), await Rig.start()];
try {
  const [small, large] = [await openFleet(rigs[0], 1, 1), await openFleet(rigs[1], 25, 4)];
  await measureViews(small, large);
  await measureProgress(large);
} finally {
  for (const rig of rigs) await rig.stop();
}
