import { Page } from './page.js';

const NAMES = { GATE1: 'Gate dock', YARD1: 'Yard dock', MUTE1: 'Mute dock' };

/**
 * The usual start of a test: a broker, docks that the window shows as online, and the route "Fence".
 * `docks` holds each simulated dock's options by its serial number, and `login` those of the broker.
 * The `dock` that comes back is the first, which also flies what `plan` is given no other for.
 */
export async function openSite(rig, { docks = { GATE1: {} }, names, zone, login, env } = {}) {
  const broker = await rig.startBroker(login);
  const serials = Object.keys(docks);
  const [dock] = serials.map((sn) => rig.startDock(broker, sn, docks[sn]));
  const app = await rig.openApp({ env });
  const page = new Page(app);
  const route = await app.api.importRoute('Fence');
  for (const sn of serials) await app.api.addDock(broker, sn, names?.[sn] ?? NAMES[sn], zone?.name);
  await page.see(`${serials.length} of ${serials.length} dock`, 'footer');

  /** Answers with the plan, and its first job as `job`. */
  async function plan(name, trigger, sn = serials[0]) {
    const created = await app.api.call('CreatePlan', { name, dock: sn, route: route.id, trigger });
    return { ...created, job: created.jobs[0] };
  }

  return { app, page, broker, dock, route, plan };
}

/** How often a simulated dock was told to take off. */
export const launchesOf = (dock) => dock.stdout.match(/flighttask_execute/g)?.length ?? 0;
