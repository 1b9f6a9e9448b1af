<!-- @component Draws the no-fly areas on the surrounding `MapView`. -->
<script lang="ts">
  import type { Feature } from 'geojson';
  import type { AreaView } from '../api/types';
  import { labels, useMap } from '../map/context';
  import { collection, lngLat, unwrapped } from '../map/geometry';
  import Shapes from '../map/Shapes.svelte';
  import { areas } from '../state/station';

  const context = useMap();
  const colors = $derived(context.colors);

  function polygon({ name, points }: AreaView): Feature {
    const ring = unwrapped([...points, ...points.slice(0, 1)].map(lngLat));
    return { type: 'Feature', properties: { label: name }, geometry: { type: 'Polygon', coordinates: [ring] } };
  }
</script>

{#if areas.value?.length}
  <Shapes
    level="areas"
    data={collection(areas.value.map(polygon))}
    layers={[
      { type: 'fill', paint: { 'fill-color': colors.danger, 'fill-opacity': 0.16 } },
      { type: 'line', paint: { 'line-color': colors.danger, 'line-width': 1.5, 'line-dasharray': [3, 2] } },
      labels(colors),
    ]}
  />
{/if}
