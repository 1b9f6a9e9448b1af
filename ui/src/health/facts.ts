import type { BatteryMode, Readings } from '../api/types';
import { t } from '../text';

/** The low end of the range in which DJI lets the battery rest. */
const RESTING_PERCENT: Record<BatteryMode, number> = { schedule: 55, standby: 90 };

export interface HealthFact {
  label: string;
  /** Null if the dock has not reported it. */
  value: string | null;
  /** For the card, where it stands with no label. Null if it goes without saying. */
  brief?: string | null;
  tone?: 'warning' | 'danger' | false;
}

function storage({ storage_free_mb: free_mb, storage_total_mb: total_mb }: Readings): HealthFact {
  const label = t('health-storage');
  if (free_mb === null) return { label, value: null };
  const free = free_mb / 1024;
  const brief = t('health-storage-free', { free });
  return { label, brief, value: total_mb === null ? brief : t('health-storage-of', { free, total: total_mb / 1024 }) };
}

export function healthFacts(readings: Readings): HealthFact[] {
  const { emergency_stop: stop, aircraft_in_dock: inDock, cover, rtk, battery_mode: mode } = readings;
  const { rtk_satellites: satellites, media_waiting: count, temperature_c: degrees, calibrated } = readings;
  const fix = rtk && t('health-rtk-name', { rtk });
  const resting = mode && { mode, percent: RESTING_PERCENT[mode] };
  return [
    {
      label: t('health-stop'),
      value: stop === null ? null : stop ? t('health-stop-pressed') : t('health-stop-released'),
      brief: stop ? t('health-stop-brief') : null,
      tone: stop === true && 'danger',
    },
    {
      label: t('health-cover'),
      value: cover && t('health-cover-name', { cover }),
      brief: cover && t('health-cover-brief', { cover }),
      tone: cover === 'faulty' && 'danger',
    },
    {
      label: t('health-aircraft'),
      value: inDock === null ? null : inDock ? t('health-aircraft-in') : t('health-aircraft-out'),
      brief: inDock === false ? t('health-aircraft-brief') : null,
    },
    {
      label: t('health-rtk'),
      value: fix && satellites !== null ? t('health-rtk-satellites', { fix, satellites }) : fix,
      brief: rtk && (rtk === 'fixed' ? t('health-rtk-brief-fixed') : t('health-rtk-brief-none')),
      tone: rtk !== null && rtk !== 'fixed' && 'warning',
    },
    {
      label: t('health-calibration'),
      value: calibrated === null ? null : calibrated ? t('health-calibrated') : t('health-uncalibrated'),
      brief: calibrated === false ? t('health-uncalibrated-brief') : null,
      tone: calibrated === false && 'warning',
    },
    storage(readings),
    {
      label: t('health-media'),
      value: count === null ? null : t('health-media-count', { count }),
      brief: count ? t('health-media-brief', { count }) : null,
    },
    {
      label: t('health-battery-mode'),
      value: resting && t('health-battery-mode-name', resting),
      brief: resting && t('health-battery-brief', resting),
    },
    { label: t('health-temperature'), value: degrees === null ? null : t('health-degrees', { degrees }) },
  ];
}
