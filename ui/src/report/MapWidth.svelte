<!-- @component Tells how much ground the map spans, since a picture of it has no scale bar. -->
<script lang="ts">
  import { useMap } from '../map/context';
  import { distanceM } from '../map/geometry';

  const { onmeasured }: { onmeasured: (metres: number) => void } = $props();
  const { map } = useMap();

  function measure() {
    const [box, latitude] = [map.getBounds(), map.getCenter().lat];
    onmeasured(distanceM({ latitude, longitude: box.getWest() }, { latitude, longitude: box.getEast() }));
  }

  $effect(() => map.on('render', measure).unsubscribe);
</script>
