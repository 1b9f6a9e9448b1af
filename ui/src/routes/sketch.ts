import type { WaypointView } from '../api/types';

const METRES_PER_DEGREE = 111_320;
/** A route that only climbs has no extent of its own. */
const LEAST_EXTENT_M = 20;

type Place = Pick<WaypointView, 'latitude' | 'longitude'>;

export interface Point {
  x: number;
  y: number;
}

export interface Sketch {
  lines: Point[][];
  /** A round distance, and its length in the sketch. */
  scale: { metres: number; width: number };
}

function extentOf(values: number[]) {
  const least = values.reduce((one, other) => Math.min(one, other));
  const most = values.reduce((one, other) => Math.max(one, other));
  return { middle: (least + most) / 2, size: Math.max(most - least, LEAST_EXTENT_M) };
}

function roundDown(metres: number): number {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([5, 2].find((step) => step * power <= metres) ?? 1);
}

/** Fits waylines, north up and undistorted, into a box whose centre is at 0, 0. */
export function sketchOf(waylines: Place[][], width: number, height: number): Sketch | undefined {
  const origin = waylines.flat()[0];
  if (!origin) return undefined;
  const narrowing = Math.cos((origin.latitude * Math.PI) / 180);
  const inMetres = waylines.map((places) =>
    places.map(({ latitude, longitude }) => ({
      // The short way round, for a route across the date line.
      x: (((longitude - origin.longitude + 540) % 360) - 180) * narrowing * METRES_PER_DEGREE,
      y: (origin.latitude - latitude) * METRES_PER_DEGREE,
    })),
  );
  const across = extentOf(inMetres.flat().map(({ x }) => x));
  const down = extentOf(inMetres.flat().map(({ y }) => y));
  const zoom = Math.min(width / across.size, height / down.size);
  const metres = roundDown(width / 4 / zoom);
  return {
    lines: inMetres.map((line) =>
      line.map(({ x, y }) => ({ x: (x - across.middle) * zoom, y: (y - down.middle) * zoom })),
    ),
    scale: { metres, width: metres * zoom },
  };
}
