<script lang="ts">
  import { useMap } from './context';
  import { collection, point, type Place } from './geometry';
  import Shapes from './Shapes.svelte';

  const { photos }: { photos: Place[] } = $props();
  const context = useMap();
  const colors = $derived(context.colors);
</script>

<Shapes
  data={collection(photos.map((photo) => point(photo)))}
  layers={[
    {
      type: 'circle',
      paint: {
        'circle-color': colors.halo,
        'circle-radius': 3,
        'circle-stroke-color': colors.ink,
        'circle-stroke-width': 1.5,
      },
    },
  ]}
/>
