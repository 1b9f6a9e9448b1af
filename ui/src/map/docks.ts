import type { DockView } from '../api/types';
import type { Place } from './geometry';

/** Where a dock says it is, if it has said so. */
export function placeOf({ readings: { latitude, longitude } }: DockView): Place | undefined {
  return latitude === null || longitude === null ? undefined : { latitude, longitude };
}
