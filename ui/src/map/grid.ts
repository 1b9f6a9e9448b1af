import type { MultiLineString } from 'geojson';
import { type Bounds, METRES_PER_DEGREE } from './geometry';

/** The largest of 1, 2, 5, 10, 20 … that is at most `most`. */
function roundStep(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((factor) => factor * power <= most) ?? 1);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Squares of a round number of metres, over a view and as far again on each side, so that a drag finds them there. */
export function gridOver([west, south, east, north]: Bounds): MultiLineString {
  const [width, height] = [east - west, north - south];
  if (!(width > 0 && height > 0)) return { type: 'MultiLineString', coordinates: [] };
  // Rounded, or the meridians would shift with every move to the north or south.
  const narrowing = Math.cos((Math.round((south + north) / 2) * Math.PI) / 180);
  const step = roundStep((Math.max(height, width * narrowing) * METRES_PER_DEGREE) / 5) / METRES_PER_DEGREE;
  const [left, bottom, right, top] = [west - width, south - height, east + width, north + height];
  const meridians = multiples(step / narrowing, left, right).map((x) => [
    [x, bottom],
    [x, top],
  ]);
  const parallels = multiples(step, bottom, top).map((y) => [
    [left, y],
    [right, y],
  ]);
  return { type: 'MultiLineString', coordinates: [...meridians, ...parallels] };
}
