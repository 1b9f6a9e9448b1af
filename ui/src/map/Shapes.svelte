<!-- @component Draws GeoJSON on the surrounding `MapView`. -->
<script lang="ts">
  import type { GeoJSON } from 'geojson';
  import type { GeoJSONSource, LayerSpecification } from 'maplibre-gl';
  import { useMap, type Layer, type Level } from './context';
  import { collection } from './geometry';

  const { data, layers, level = 'marks' }: { data: GeoJSON; layers: Layer[]; level?: Level } = $props();
  const source = $props.id();
  const { map } = useMap();

  map.addSource(source, { type: 'geojson', data: collection([]), maxzoom: 20 });

  $effect(() => void map.getSource<GeoJSONSource>(source)?.setData(data));

  $effect(() => {
    const placed = layers.map((layer, index) => ({ ...layer, id: `${source}-${index}`, source }));
    for (const layer of placed) map.addLayer(layer as LayerSpecification, level);
    return () => placed.forEach(({ id }) => map.removeLayer(id));
  });

  $effect(() => () => map.removeSource(source));
</script>
