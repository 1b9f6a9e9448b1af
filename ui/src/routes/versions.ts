import { call } from '../api/call';
import type { RouteId, RouteView } from '../api/types';
import { routes } from '../state/station';

/** Those of these routes that the list lacks, since it holds only the newest versions. A removed route is left out. */
export async function earlierVersions(ids: RouteId[]): Promise<RouteView[]> {
  const unlisted = [...new Set(ids)].filter((id) => !routes.value?.some((route) => route.id === id));
  const versions = await Promise.all(unlisted.map((id) => call('ListRouteVersions', { id }).catch(() => [])));
  return unlisted.flatMap((id, index) => versions[index]?.find((version) => version.id === id) ?? []);
}
