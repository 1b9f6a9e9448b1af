import type { Map } from 'maplibre-gl';
import type { Bounds } from './geometry';

/** What a map shows each time it has come to rest. Call it while a component starts. */
export function restingView(map: Map): { readonly bounds: Bounds; readonly zoom: number } {
  const read = () => ({ bounds: map.getBounds().toArray().flat() as Bounds, zoom: map.getZoom() });
  let view = $state.raw(read());
  $effect(() => map.on('moveend', () => (view = read())).unsubscribe);
  return {
    get bounds() {
      return view.bounds;
    },
    get zoom() {
      return view.zoom;
    },
  };
}
