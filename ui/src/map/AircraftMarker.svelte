<!-- @component An element over the map, so that an aircraft moves without the map being drawn again. -->
<script lang="ts">
  import { useMap } from './context';

  interface Props {
    /** Latitude and longitude, as in `Telemetry`. */
    position: [number, number];
    heading?: number | null;
    label: string;
  }

  const { position, heading = null, label }: Props = $props();
  const { map } = useMap();
  let at = $state.raw({ x: 0, y: 0 });

  $effect(() => {
    const [latitude, longitude] = position;
    const nearest = () => longitude - 360 * Math.round((longitude - map.getCenter().lng) / 360);
    const place = () => (at = map.project([nearest(), Math.max(-90, Math.min(90, latitude))]));
    place();
    return map.on('move', place).unsubscribe;
  });
</script>

<svg viewBox="-14 -14 28 28" role="img" aria-label={label} style:translate="{at.x}px {at.y}px">
  {#if heading === null}<circle r="7" />{:else}<path d="M0 -11L9 10L0 5L-9 10Z" transform="rotate({heading})" />{/if}
</svg>

<style>
  svg {
    position: absolute;
    top: -14px;
    left: -14px;
    width: 28px;
    height: 28px;
    fill: var(--warning);
    stroke: var(--surface);
    stroke-linejoin: round;
    stroke-width: 2;
    pointer-events: none;
  }
</style>
