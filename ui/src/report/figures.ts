import type { TrackPoint } from '../api/types';
import type { Place } from '../map/geometry';

const EARTH_RADIUS_M = 6_371_009;
/** Aircraft report every two seconds. */
const LONGEST_GAP_MS = 15_000;

/** At most `most` of the items, evenly from the first to the last. */
export function spread<Item>(items: Item[], most: number): Item[] {
  const picked = new Set(Array.from({ length: most }, (_, n) => Math.round((n * (items.length - 1)) / (most - 1))));
  return items.filter((_, index) => picked.has(index));
}

export function distanceM(one: Place, other: Place): number {
  const radians = (degrees: number) => (degrees * Math.PI) / 180;
  const haversine = (degrees: number) => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(one.latitude)) * Math.cos(radians(other.latitude));
  const angle = haversine(other.latitude - one.latitude) + narrowing * haversine(other.longitude - one.longitude);
  return 2 * EARTH_RADIUS_M * Math.asin(Math.min(1, Math.sqrt(angle)));
}

export function figuresOf(points: TrackPoint[]) {
  const legs = points.slice(1).map((to, index) => ({ from: points[index] ?? to, to }));
  const heights = points.flatMap(({ height_m }) => height_m ?? []);
  const charges = points.flatMap(({ battery_percent }) => battery_percent ?? []);
  const [first, last] = [charges[0], charges.at(-1)];
  return {
    length_m: legs.reduce((sum, { from, to }) => sum + distanceM(from, to), 0),
    gaps: legs.filter(({ from, to }) => Date.parse(to.at) - Date.parse(from.at) > LONGEST_GAP_MS).length,
    highest_m: heights.length > 0 ? Math.max(...heights) : undefined,
    battery: first === undefined || last === undefined ? undefined : { first, last },
  };
}
