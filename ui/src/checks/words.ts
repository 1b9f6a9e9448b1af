import type { ActivePeriod, AreaView, DailyPeriod } from '../api/types';
import { weekdaysInWords } from '../plan/words';
import { t } from '../text';
import { formatDateTime } from '../time/format';
import { laptopZone } from '../time/zone';

const DAYS_IN_WEEK = 7;

function heightInWords(height: NonNullable<AreaView['floor']>): string {
  return t('profile-height', { metres: height.metres, zero: height.above });
}

function offsetInWords(minutes: number): string {
  if (minutes === 0) return 'UTC';
  const parts = [Math.trunc(minutes / 60), minutes % 60].map((part) => String(Math.abs(part)).padStart(2, '0'));
  return `UTC${minutes < 0 ? '−' : '+'}${parts.join(':')}`;
}

function dailyInWords({ weekdays, from, to, utc_offset_min }: DailyPeriod): string {
  const days = weekdays.length === DAYS_IN_WEEK ? t('area-every-day') : weekdaysInWords(weekdays);
  return t('area-daily', { days, from: from.slice(0, 5), to: to.slice(0, 5), zone: offsetInWords(utc_offset_min) });
}

function periodInWords({ from, to, daily }: ActivePeriod): string {
  const parts = [
    from && t('area-from', { when: formatDateTime(from, laptopZone) }),
    to && t('area-until', { when: formatDateTime(to, laptopZone) }),
    ...daily.map(dailyInWords),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A line for each thing that an area says beyond its outline. */
export function areaInWords({ restriction, floor, ceiling, active, inner_rings }: AreaView): string[] {
  const lines = [
    restriction && t('area-restriction', { restriction }),
    floor && t('area-floor', { height: heightInWords(floor) }),
    ceiling && t('area-ceiling', { height: heightInWords(ceiling) }),
    ...(active ?? []).map(periodInWords),
    inner_rings?.length && t('area-holes', { count: inner_rings.length }),
  ];
  return lines.flatMap((line) => line || []);
}
