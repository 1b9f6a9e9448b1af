// Which dock goes with which route, for the form to preselect.

import type { DockView, RouteView } from '../api/types';
import { placeOf } from '../map/docks';
import { distanceM } from '../map/geometry';

/** Closer than this, one is as good as another, and the order of the list decides. */
const SAME_SITE_M = 300;
/** No dock's aircraft works further out. */
const REACH_M = 10_000;

/** A dock that has not said where it is may be the right one, but comes after any that is known to be in reach. */
function distance(dock: DockView, route: RouteView): number {
  const place = placeOf(dock);
  return place ? Math.max(SAME_SITE_M, distanceM(place, route.start)) : REACH_M;
}

function nearest<Item>(items: Item[], distanceTo: (item: Item) => number): Item | undefined {
  const distances = items.map(distanceTo);
  const least = distances.reduce((one, other) => Math.min(one, other), Infinity);
  return least <= REACH_M ? items[distances.indexOf(least)] : undefined;
}

export const dockAt = (route: RouteView, docks: DockView[]) => nearest(docks, (dock) => distance(dock, route));

export const routeAt = (dock: DockView, routes: RouteView[]) => nearest(routes, (route) => distance(dock, route));

export interface Pair {
  dock: DockView | undefined;
  route: RouteView | undefined;
}

/** Completes what is given. Where nothing is in reach, the choice is left to the operator. */
export function pairUp({ dock, route }: Pair, docks: DockView[], routes: RouteView[]): Pair {
  if (dock) return { dock, route: route ?? routeAt(dock, routes) };
  if (route) return { dock: dockAt(route, docks), route };
  const located = docks.toSorted((one, other) => Number(!placeOf(one)) - Number(!placeOf(other)));
  const first = located.find((dock) => routeAt(dock, routes));
  const itsRoute = first && routeAt(first, routes);
  // The route may start nearer to another dock.
  return itsRoute ? { dock: dockAt(itsRoute, docks), route: itsRoute } : { dock: undefined, route: routes[0] };
}
