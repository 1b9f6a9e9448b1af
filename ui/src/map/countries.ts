import type { FeatureCollection, MultiPolygon, Polygon, Position } from 'geojson';
import { feature } from 'topojson-client';
import atlas from 'world-atlas/countries-50m.json?raw';
import { unwrapped, type LngLat } from './geometry';

const SOUTH_POLE = -90;

/** The atlas is drawn on a sphere, where a ring may cross the 180th meridian or run around the pole. */
function flattened(rings: Position[][]): Position[][] {
  const offThePole = rings.filter((ring) => ring.some(([, latitude = 0]) => latitude > SOUTH_POLE + 1));
  return offThePole.map((ring) => {
    const line = unwrapped(ring as LngLat[]);
    const [first, last] = [line[0], line.at(-1)];
    if (!first || !last || Math.abs(first[0] - last[0]) < 180) return line;
    return [...line, [last[0], SOUTH_POLE], [first[0], SOUTH_POLE], first];
  });
}

const outlines = feature(JSON.parse(atlas), 'countries') as unknown as FeatureCollection<Polygon | MultiPolygon>;

export const countries: MultiPolygon = {
  type: 'MultiPolygon',
  coordinates: outlines.features
    .flatMap(({ geometry }) => (geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates))
    .map(flattened),
};
