import { expect, test } from 'vitest';
import type { DockView, RouteView } from '../api/types';
import { pairUp } from './pairing';

const KM = 1 / 111.2;
const dock = (sn: string, km?: number) =>
  ({ sn, readings: { latitude: km === undefined ? null : km * KM, longitude: 8 } }) as DockView;
const route = (id: string, km: number) => ({ id, start: { latitude: km * KM, longitude: 8 } }) as RouteView;

const [gate, yard, quarry, silent] = [dock('gate', 0), dock('yard', 2), dock('quarry', 80), dock('silent')];
const [fence, roof, shed, pit] = [route('fence', 0.2), route('roof', 0), route('shed', 2.1), route('pit', 81)];

test.each<[string, { dock?: DockView; route?: RouteView }, DockView[], RouteView[], (string | undefined)[]]>([
  ['a route gets the dock at it', { route: pit }, [gate, quarry], [pit], ['quarry', 'pit']],
  ['or the nearer of two in reach', { route: shed }, [gate, yard], [shed], ['yard', 'shed']],
  ['a dock gets the route at it', { dock: quarry }, [quarry], [fence, pit], ['quarry', 'pit']],
  ['the first of several at one site', { dock: gate }, [gate], [pit, fence, roof], ['gate', 'fence']],
  ['a far dock is not preselected', { route: pit }, [gate, yard], [pit], [undefined, 'pit']],
  ['nor a far route', { dock: gate }, [gate], [pit], ['gate', undefined]],
  ['a dock that never reported may be the one', { route: pit }, [gate, silent], [pit], ['silent', 'pit']],
  ['but comes after one in reach', { route: shed }, [silent, gate], [shed], ['gate', 'shed']],
  ['with nothing given, the first dock that has a route', {}, [silent, gate, quarry], [pit], ['quarry', 'pit']],
  ['unless that route is at another dock', {}, [gate, yard], [shed], ['yard', 'shed']],
  ['or no dock, if all are far', {}, [gate], [pit], [undefined, 'pit']],
  ['what is given stays', { dock: gate, route: pit }, [gate, quarry], [fence, pit], ['gate', 'pit']],
])('%s', (_, { dock, route }, docks, routes, expected) => {
  const pair = pairUp({ dock, route }, docks, routes);
  expect([pair.dock?.sn, pair.route?.id]).toEqual(expected);
});
