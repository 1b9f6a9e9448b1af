// The station's zone rules. The webview's own may be older, so no time on the page goes by them.

import type { ZoneGroup, ZoneOffsets } from '../api/types';

let inUse = $state.raw<{ version: string; zones: Record<string, ZoneGroup | undefined> }>({ version: '', zones: {} });

/** What has shown a time is drawn again, if these are other rules. */
export function adoptRules({ rules: { version }, groups }: ZoneOffsets) {
  if (version === inUse.version) return;
  inUse = { version, zones: Object.fromEntries(groups.flatMap((group) => group.zones.map((zone) => [zone, group]))) };
}

export const rulesVersion = () => inUse.version;

export const isKnown = (zone: string) => Object.hasOwn(inUse.zones, zone);

/** How far the zone is ahead of UTC at that instant. An unknown zone counts as UTC. */
export function offsetMs(epochMs: number, zone: string): number {
  const { offset_s = 0, changes = [] } = inUse.zones[zone] ?? {};
  return (changes.findLast(([at_s]) => at_s * 1000 <= epochMs)?.[1] ?? offset_s) * 1000;
}
