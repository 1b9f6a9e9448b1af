import { call } from '../api/call';
import { desktopStatus } from '../api/desktop';
import { stationEvents } from '../api/events';
import type { Event } from '../api/types';
import { Resource } from './resource.svelte';

export const desktop = new Resource(desktopStatus);
export const station = new Resource(() => call('GetStation', {}));
export const brokers = new Resource(() => call('ListBrokers', {}));
export const docks = new Resource(() => call('ListDocks', {}));
export const routes = new Resource(() => call('ListRoutes', {}));
export const pilot = new Resource(() => call('GetPilot', {}));
export const approvals = new Resource(() => call('ListApprovals', {}));
export const team = new Resource(() => call('GetTeam', {}));
export const areas = new Resource(() => call('ListAreas', {}));
export const dockAreas = new Resource(async () => new Map((await call('ListDockAreas', {})).map((it) => [it.sn, it])));

const everything = [station, brokers, docks, routes, pilot, approvals, team, areas, dockAreas];

const outdatedBy: Partial<Record<Event['kind'], typeof everything>> = {
  jobs_changed: [station, approvals],
  jobs: [station],
  // Another station's approval announces itself only so.
  notice: [station, approvals],
  station: [station, team],
  docks: [docks],
  brokers: [brokers],
  routes: [routes],
  pilot: [pilot],
  steps: [approvals],
  checks: [areas],
  dock_areas: [dockAreas],
  everything,
};

/** Loads what all screens share, and keeps it current from then on. */
export async function followStation() {
  stationEvents.subscribe((event) => outdatedBy[event.kind]?.forEach((resource) => resource.reload()));
  await stationEvents.open();
  await Promise.all(everything.map((resource) => resource.reload()));
}
