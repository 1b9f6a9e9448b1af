// Moves by the clock on the wall, so that 09:00 at a dock stays 09:00 across a clock change, its own or this computer's.

import { epochMs, fromWall, toWall, type Instant } from '../time/zone';

export const DAY_MS = 24 * 60 * 60_000;

interface Timed {
  begin: Instant;
  zone: string;
}

/** The job's time once its dock's clock has moved on by `wall_ms`. */
export const shifted = ({ begin, zone }: Timed, wall_ms: number) =>
  wall_ms === 0 ? epochMs(begin) : fromWall(toWall(begin, zone) + wall_ms, zone);

/** The new time of a job that is dropped where the clock of a grid in `gridZone` reads `wall`. */
export function dropped(job: Timed, wall: number, gridZone: string): number {
  const from = toWall(job.begin, gridZone);
  const isSameDay = Math.floor(wall / DAY_MS) === Math.floor(from / DAY_MS);
  return isSameDay ? fromWall(wall, gridZone) : shifted(job, wall - from);
}
