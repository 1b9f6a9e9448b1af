<script lang="ts">
  import type { DockView } from '../api/types';
  import { labels, useMap } from './context';
  import { placeOf } from './docks';
  import { collection, point } from './geometry';
  import Shapes from './Shapes.svelte';

  const { docks }: { docks: DockView[] } = $props();
  const context = useMap();
  const colors = $derived(context.colors);

  const marks = $derived(
    docks.flatMap((dock) => {
      const place = placeOf(dock);
      return place ? [point(place, { label: dock.name, online: dock.online })] : [];
    }),
  );
</script>

<Shapes
  data={collection(marks)}
  layers={[
    {
      type: 'circle',
      paint: {
        'circle-color': colors.halo,
        'circle-radius': 4,
        'circle-stroke-color': ['case', ['get', 'online'], colors.doubt, colors.border],
        'circle-stroke-width': 4,
      },
    },
    labels(colors),
  ]}
/>
