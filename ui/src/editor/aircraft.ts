import type { DesignAircraft, DockView } from '../api/types';

/** By DJI's type and sub-type. */
const KNOWN: Record<string, DesignAircraft> = {
  '67-0': 'M30',
  '67-1': 'M30T',
  '91-0': 'M3D',
  '91-1': 'M3TD',
  '100-0': 'M4D',
  '100-1': 'M4TD',
};

/** The aircraft that a dock says it holds, if routes can be drawn for it. */
export function aircraftOf({ readings }: DockView): DesignAircraft | undefined {
  return KNOWN[`${readings.aircraft_model}-${readings.aircraft_variant}`];
}
