import type { Limits, Rain } from '../api/types';

/** Limits as a form holds them. Null is no limit. */
export interface LimitsDraft {
  wind: number | null;
  rain: Rain | null;
  coldest: number | null;
  hottest: number | null;
  daylight: boolean;
  returnHome: boolean;
}

export const LIMIT_FIELDS = ['limits.max_wind_mps', 'limits.min_temperature_c', 'limits.max_temperature_c'] as const;

export function readLimits(limits: Limits): LimitsDraft {
  return {
    wind: limits.max_wind_mps ?? null,
    rain: limits.max_rain ?? null,
    coldest: limits.min_temperature_c ?? null,
    hottest: limits.max_temperature_c ?? null,
    daylight: limits.daylight_only ?? false,
    returnHome: limits.return_home_when_passed ?? false,
  };
}

export function limitsOf({ wind, rain, coldest, hottest, daylight, returnHome }: LimitsDraft): Limits {
  return {
    ...(wind !== null && { max_wind_mps: wind }),
    ...(rain !== null && { max_rain: rain }),
    ...(coldest !== null && { min_temperature_c: coldest }),
    ...(hottest !== null && { max_temperature_c: hottest }),
    ...(daylight && { daylight_only: true }),
    ...(returnHome && { return_home_when_passed: true }),
  };
}
