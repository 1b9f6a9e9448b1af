<!-- @component Draws GeoJSON on the surrounding `MapView`. -->
<script lang="ts">
  import type { GeoJSON } from 'geojson';
  import type { GeoJSONSource } from 'maplibre-gl';
  import { useMap, type Layer, type Level } from './context';
  import { collection } from './geometry';
  import Source from './Source.svelte';

  const { data, layers, level = 'marks' }: { data: GeoJSON; layers: Layer[]; level?: Level } = $props();
  const id = $props.id();
  const { map } = useMap();

  $effect(() => void map.getSource<GeoJSONSource>(id)?.setData(data));
</script>

<Source {id} source={{ type: 'geojson', data: collection([]), maxzoom: 20 }} {layers} {level} />
