<!-- @component Keeps one source and its layers on the surrounding `MapView`. -->
<script lang="ts">
  import type { LayerSpecification, SourceSpecification } from 'maplibre-gl';
  import { untrack } from 'svelte';
  import { useMap, type Layer, type Level } from './context';

  interface Props {
    id: string;
    /** Read once. */
    source: SourceSpecification;
    layers: Layer[];
    level: Level;
  }

  const { id, source, layers, level }: Props = $props();
  const { map } = useMap();

  untrack(() => map.addSource(id, source));

  $effect(() => {
    const placed = layers.map((layer, index) => ({ ...layer, id: `${id}-${index}`, source: id }));
    for (const layer of placed) map.addLayer(layer as LayerSpecification, level);
    return () => placed.forEach((layer) => map.removeLayer(layer.id));
  });

  $effect(() => () => map.removeSource(id));
</script>
