import { METRES_PER_DEGREE } from '../map/geometry';
import type { Place } from './design';

const DEGREES = String.raw`([-+]?\d+(?:\.\d+)?)\s*°?\s*`;
const POSITION = new RegExp(String.raw`^${DEGREES}([NS])?\s*[,;\s]\s*${DEGREES}([EW])?$`, 'i');

/** Reads decimal degrees, latitude first: `47.3977, 8.5456` or `33.86° S 151.21° E`. */
export function parsePlace(text: string): Place | undefined {
  const [, north = '', northSide, east = '', eastSide] = POSITION.exec(text.normalize('NFKC').trim()) ?? [];
  // `47,39` is more likely one number with a decimal comma than a place, and `-33 S` says south twice.
  if (!north || /^[-+]?\d+,\d+$/.test(text.trim())) return undefined;
  if ((northSide && north.startsWith('-')) || (eastSide && east.startsWith('-'))) return undefined;
  const signed = (degrees: string, side = '') => Number(degrees) * (/[SW]/i.test(side) ? -1 : 1);
  const place = { latitude: signed(north, northSide), longitude: signed(east, eastSide) };
  return Math.abs(place.latitude) <= 90 && Math.abs(place.longitude) <= 180 ? place : undefined;
}

export const formatPlace = ({ latitude, longitude }: Place) => `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`;

/** Into -180 to 180. */
export const wrapped = (degrees: number) => degrees - 360 * Math.round(degrees / 360);

const metresPerDegreeEast = (latitude: number) => METRES_PER_DEGREE * Math.cos((latitude * Math.PI) / 180);

export function shifted({ latitude, longitude }: Place, east_m: number, north_m: number): Place {
  return {
    latitude: latitude + north_m / METRES_PER_DEGREE,
    longitude: wrapped(longitude + east_m / metresPerDegreeEast(latitude)),
  };
}

export function halfway(one: Place, other: Place): Place {
  return {
    latitude: (one.latitude + other.latitude) / 2,
    longitude: wrapped(one.longitude + wrapped(other.longitude - one.longitude) / 2),
  };
}

/** In square metres. A survey is small enough to count as flat. */
export function areaOf(corners: Place[]): number {
  const [origin] = corners;
  if (!origin) return 0;
  const flat = corners.map(({ latitude, longitude }) => ({
    x: wrapped(longitude - origin.longitude) * metresPerDegreeEast(origin.latitude),
    y: (latitude - origin.latitude) * METRES_PER_DEGREE,
  }));
  const twice = flat.reduce((sum, { x, y }, index) => {
    const next = flat[index + 1] ?? { x: 0, y: 0 };
    return sum + x * next.y - next.x * y;
  }, 0);
  return Math.abs(twice) / 2;
}
