<script lang="ts">
  import { useMap } from './context';
  import { line, type Place } from './geometry';
  import Shapes from './Shapes.svelte';

  const { points }: { points: Place[] } = $props();
  const context = useMap();
</script>

<Shapes
  level="lines"
  data={line(points)}
  layers={[
    {
      type: 'line',
      layout: { 'line-join': 'round' },
      paint: { 'line-color': context.colors.warning, 'line-width': 2.5 },
    },
  ]}
/>
