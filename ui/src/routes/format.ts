import type { JobView, RouteView } from '../api/types';
import { t } from '../text';
import { formatDuration } from '../time/format';

export function formatLength(metres: number): string {
  return metres < 1000 ? t('metres', { metres }) : t('kilometres', { kilometres: metres / 1000 });
}

export function routeSummary({ waypoints, length_m, duration_s }: RouteView): string {
  return t('route-summary', { waypoints, length: formatLength(length_m), duration: formatDuration(duration_s) });
}

export const routeWithVersion = (name: string, version: number) => t('route-with-version', { name, version });

export const routeOf = (job: Pick<JobView, 'route_name' | 'route_version'>) =>
  routeWithVersion(job.route_name, job.route_version);
