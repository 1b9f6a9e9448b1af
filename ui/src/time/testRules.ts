// Unit tests have no station, so this gives them Node's rules for a few zones and years.

import { Temporal } from 'temporal-polyfill';
import type { ZoneGroup } from '../api/types';
import { adoptRules } from './rules.svelte';

const ZONES = [
  'UTC',
  'America/Denver',
  'America/New_York',
  'America/Santiago',
  'Asia/Kathmandu',
  'Asia/Shanghai',
  'Asia/Tokyo',
  'Australia/Lord_Howe',
  'Europe/Berlin',
  'Pacific/Auckland',
];
const [FIRST_YEAR, LAST_YEAR] = [2026, 2035];

function groupOf(zone: string): ZoneGroup {
  const start = Temporal.ZonedDateTime.from({ year: FIRST_YEAR, month: 1, day: 1, timeZone: zone });
  const changes: ZoneGroup['changes'] = [];
  let change = start.getTimeZoneTransition('next');
  for (; change && change.year <= LAST_YEAR; change = change.getTimeZoneTransition('next')) {
    changes.push([change.epochMilliseconds / 1000, change.offsetNanoseconds / 1e9]);
  }
  return { zones: [zone], offset_s: start.offsetNanoseconds / 1e9, changes };
}

adoptRules({ rules: { version: 'test', folder: null }, groups: ZONES.map(groupOf) });
