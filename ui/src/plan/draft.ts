import type { CreatePlan, PlanPreview, Positioning, RouteId, RouteView, Serial, Trigger } from '../api/types';
import { epochMs } from '../time/zone';
import { normalTime, type Selection, type Timing } from './timing';

/** What is already known when the plan form opens. */
export interface PlanSeed {
  dock?: Serial;
  route?: RouteId;
  selection?: Selection;
}

/** The plan form's contents. An empty number field is null. */
export interface Draft {
  name: string;
  dock: Serial;
  route: RouteId;
  timing: Timing;
  minBattery: number | null;
  minStorageMb: number | null;
  rthAltitude: number | null;
  positioning: Positioning;
}

function triggerOf({ timing, minBattery, minStorageMb }: Draft): Trigger {
  const days = timing.days.toSorted();
  switch (timing.kind) {
    case 'immediate':
      return { kind: 'immediate' };
    case 'timed':
      return { kind: 'timed', days, times: timing.times.map(normalTime).filter(Boolean) };
    case 'conditional':
      return {
        kind: 'conditional',
        days,
        windows: timing.windows
          .map(([opens, closes]): [string, string] => [normalTime(opens), normalTime(closes)])
          .filter(([opens, closes]) => opens || closes),
        min_battery: minBattery ?? 0,
        ...(minStorageMb !== null && { min_storage_mb: minStorageMb }),
      };
  }
}

/** A plan with no name takes its route's. */
export function requestOf(draft: Draft, route: Pick<RouteView, 'name'> | undefined): CreatePlan {
  return {
    name: draft.name.trim() || (route?.name ?? ''),
    dock: draft.dock,
    route: draft.route,
    trigger: triggerOf(draft),
    positioning: draft.positioning,
    ...(draft.rthAltitude !== null && { rth_altitude: draft.rthAltitude }),
  };
}

/** Whether creating the plan can move the aircraft at once. */
export function launchesAtOnce(kind: Trigger['kind'], jobs: PlanPreview['jobs'], lead_s: number, now: number): boolean {
  const lead_ms = kind === 'timed' ? lead_s * 1000 : 0;
  return kind === 'immediate' || jobs.some((job) => epochMs(job.begin) - lead_ms <= now);
}
