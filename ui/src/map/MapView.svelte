<!-- @component A map that fills its parent. Layers go inside, and find it through `useMap`. -->
<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import type { MultiPolygon } from 'geojson';
  import type { Map } from 'maplibre-gl';
  import { onMount, type Snippet } from 'svelte';
  import FlyHere from '../dispatch/FlyHere.svelte';
  import { isDark } from '../settings/theme';
  import { docks, may, team } from '../state/station';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';
  import BuiltInMap from './BuiltInMap.svelte';
  import { LEVELS, provideMap } from './context';
  import type { Bounds } from './geometry';
  import MapMenu from './MapMenu.svelte';
  import { followMaps, maps } from './maps';
  import OwnMaps from './OwnMaps.svelte';
  import { DARK, LIGHT } from './palette';
  import SpotPicker, { type Spot } from './SpotPicker.svelte';

  interface Props {
    label: string;
    /** The map goes there whenever these numbers change. See `boundsOf`. */
    bounds?: Bounds;
    /** For paper: light, not movable, and copied to a plain canvas, which prints where WebGL may not. */
    still?: boolean;
    /** Part of a page that scrolls, so the wheel zooms only with Ctrl. */
    inPage?: boolean;
    /** Takes the place of going back to `bounds`. */
    onfit?: () => void;
    /** Everything has been drawn. */
    onidle?: () => void;
    /** Clicks draw on it, so only a right click chooses a spot. */
    isDrawnOn?: boolean;
    /** The spot that the operator has chosen. */
    spot?: Spot;
    /** What can be done there, in place of a dispatch. */
    atSpot?: Snippet<[Spot, () => void]>;
    children?: Snippet<[Map]>;
  }

  const AT_ONCE = { animate: false };
  const FIT = { padding: 44, maxZoom: 18, ...AT_ONCE };

  let {
    label,
    bounds,
    still = false,
    inPage = false,
    onfit,
    onidle,
    isDrawnOn = false,
    spot = $bindable(),
    atSpot,
    children,
  }: Props = $props();
  let container: HTMLElement;
  let copy = $state<HTMLCanvasElement>();
  let loaded = $state.raw<{ map: Map; countries: MultiPolygon }>();
  let error = $state<string>();
  let busy = $state(true);

  const dark = $derived(!still && isDark());

  const ownMaps = $derived(maps.value ?? { files: [], online: null, terrain: [] });
  const knowsOwnMaps = $derived(maps.value !== undefined || maps.error !== undefined);

  const offersSpots = $derived(may('operator') && !!docks.value?.length && !team.value?.view_only);
  const dropSpot = () => (spot = undefined);

  provideMap({
    get map() {
      return loaded?.map as Map;
    },
    get colors() {
      return dark ? DARK : LIGHT;
    },
  });

  function create(library: typeof import('./library')): Map {
    const map = new library.Map({
      container,
      style: {
        version: 8,
        sources: {},
        transition: { duration: 0 },
        layers: [
          { id: 'ground', type: 'background', paint: { 'background-color': (dark ? DARK : LIGHT).land } },
          ...LEVELS.map((id) => ({ id, type: 'background' as const, layout: { visibility: 'none' as const } })),
        ],
      },
      bounds,
      fitBoundsOptions: FIT,
      interactive: !still,
      cooperativeGestures: inPage,
      canvasContextAttributes: { preserveDrawingBuffer: still },
      // Its own control would write a tile file's attribution as HTML.
      attributionControl: false,
      dragRotate: false,
      maxPitch: 0,
      fadeDuration: 0,
      locale: {
        'Map.Title': label,
        'CooperativeGesturesHandler.WindowsHelpText': t('map-hold-control'),
        'CooperativeGesturesHandler.MacHelpText': t('map-hold-command'),
        'CooperativeGesturesHandler.MobileHelpText': t('map-two-fingers'),
      },
    });
    map.keyboard.disableRotation();
    map.touchZoomRotate.disableRotation();
    map.addControl(new library.ScaleControl());
    map.once('load', () => (loaded = { map, countries: library.countries }));
    map.on('dataloading', () => (busy = true));
    map.on('idle', () => rest(map.getCanvas()));
    return map;
  }

  function rest(drawn: HTMLCanvasElement) {
    if (!knowsOwnMaps) return;
    if (copy) {
      [copy.width, copy.height] = [drawn.width, drawn.height];
      copy.getContext('2d')?.drawImage(drawn, 0, 0);
    }
    busy = false;
    onidle?.();
  }

  onMount(() => {
    let gone = false;
    let map: Map | undefined;
    import('./library')
      .then((library) => (map = gone ? undefined : create(library)))
      .catch((thrown) => (error = thrown instanceof Error ? thrown.message : String(thrown)));
    return () => {
      gone = true;
      // After the layers have taken themselves off it.
      queueMicrotask(() => map?.remove());
    };
  });

  // Compared as text, so that equal bounds in a new array leave the map where the operator put it.
  const target = $derived(JSON.stringify(bounds ?? null));

  function fit() {
    const box = JSON.parse(target) as Bounds | null;
    if (box) loaded?.map.fitBounds(box, FIT);
  }

  function chooseCentre(map: Map) {
    const { lat, lng } = map.getCenter().wrap();
    spot = { latitude: lat, longitude: lng };
  }

  $effect(fit);
  $effect(followMaps);
  $effect(() => {
    if (knowsOwnMaps) loaded?.map.triggerRepaint();
  });
</script>

<div class={['map', { still }]} aria-busy={busy && !error}>
  <div class="canvas" bind:this={container}></div>
  {#if still}<canvas bind:this={copy}></canvas>{/if}
  {#if loaded}
    <BuiltInMap countries={loaded.countries} />
    {#key JSON.stringify(ownMaps)}<OwnMaps {...ownMaps} quiet={still} />{/key}
    {@render children?.(loaded.map)}
    {#if !still}
      {#if maps.value}<MapMenu {...maps.value} />{/if}
      <div class="buttons">
        <IconButton icon={Plus} label={t('map-zoom-in')} onclick={() => loaded?.map.zoomIn(AT_ONCE)} />
        <IconButton icon={Minus} label={t('map-zoom-out')} onclick={() => loaded?.map.zoomOut(AT_ONCE)} />
        {#if bounds || onfit}<IconButton icon={Scan} label={t('map-fit')} onclick={onfit ?? fit} />{/if}
        {#if offersSpots}<IconButton
            icon={LocateFixed}
            label={t('spot-centre')}
            onclick={() => loaded && chooseCentre(loaded.map)}
          />{/if}
      </div>
      {#if offersSpots}
        <SpotPicker bind:spot {isDrawnOn}>
          {#snippet children(spot)}
            {#if atSpot}{@render atSpot(spot, dropSpot)}{:else}<FlyHere
                {spot}
                holdsWork={isDrawnOn}
                onclose={dropSpot}
              />{/if}
          {/snippet}
        </SpotPicker>
      {/if}
    {/if}
  {:else if error}
    <p class="error soft" role="alert">{t('map-failed', { reason: error })}</p>
  {/if}
</div>

<style>
  .map {
    position: relative;
    isolation: isolate;
    height: 100%;
    min-height: 160px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--page);
  }

  .map > .canvas,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font: inherit;
  }

  .still :global(.maplibregl-canvas) {
    visibility: hidden;
  }

  .map :global(.maplibregl-canvas:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .map :global(.maplibregl-ctrl-scale) {
    border-color: var(--ink-soft);
    background: var(--surface);
    color: var(--ink);
    font-size: 11px;
  }

  .buttons {
    --control-height: 28px;

    position: absolute;
    top: 8px;
    right: 8px;
    display: grid;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .error {
    position: absolute;
    inset: 0;
    align-content: center;
    padding: 16px;
    text-align: center;
  }
</style>
