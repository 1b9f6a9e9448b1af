import type { Feature, FeatureCollection, GeoJsonProperties } from 'geojson';

export interface Place {
  latitude: number;
  longitude: number;
}

export type LngLat = [longitude: number, latitude: number];
export type Bounds = [west: number, south: number, east: number, north: number];

export const METRES_PER_DEGREE = 111_320;
const EARTH_RADIUS_M = 6_371_009;
/** Web Mercator ends here. */
const LAST_LATITUDE = 85;

export const lngLat = ({ longitude, latitude }: Place): LngLat => [longitude, latitude];

export function distanceM(one: Place, other: Place): number {
  const radians = (degrees: number) => (degrees * Math.PI) / 180;
  const haversine = (degrees: number) => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(one.latitude)) * Math.cos(radians(other.latitude));
  const angle = haversine(other.latitude - one.latitude) + narrowing * haversine(other.longitude - one.longitude);
  return 2 * EARTH_RADIUS_M * Math.asin(Math.min(1, Math.sqrt(angle)));
}

/** Lets longitudes run past ±180, so that a line over that meridian does not go around the world. */
export function unwrapped(line: LngLat[]): LngLat[] {
  let previous = line[0]?.[0] ?? 0;
  return line.map(([longitude, latitude]) => {
    previous = longitude - 360 * Math.round((longitude - previous) / 360);
    return [previous, latitude];
  });
}

/** The box around places, or nothing if there are none. */
export function boundsOf(places: Place[]): Bounds | undefined {
  if (places.length === 0) return undefined;
  const box = unwrapped(places.map(lngLat)).reduce<Bounds>(
    ([west, south, east, north], [x, y]) => [
      Math.min(west, x),
      Math.min(south, y),
      Math.max(east, x),
      Math.max(north, y),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
  const onMap = (latitude: number) => Math.max(-LAST_LATITUDE, Math.min(LAST_LATITUDE, latitude));
  return [box[0], onMap(box[1]), box[2], onMap(box[3])];
}

export function point(place: Place, properties: GeoJsonProperties = {}): Feature {
  return { type: 'Feature', properties, geometry: { type: 'Point', coordinates: lngLat(place) } };
}

export function line(places: Place[], properties: GeoJsonProperties = {}): Feature {
  return { type: 'Feature', properties, geometry: { type: 'LineString', coordinates: unwrapped(places.map(lngLat)) } };
}

export const collection = (features: Feature[]): FeatureCollection => ({ type: 'FeatureCollection', features });
