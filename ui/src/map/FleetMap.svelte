<script lang="ts">
  import { untrack } from 'svelte';
  import type { DockView } from '../api/types';
  import AreasLayer from '../checks/AreasLayer.svelte';
  import { t } from '../text';
  import DockLayer from './DockLayer.svelte';
  import { placeOf } from './docks';
  import FlyingAircraft from './FlyingAircraft.svelte';
  import { boundsOf, type Place } from './geometry';
  import MapView from './MapView.svelte';

  /** About 600 m: room for a flight around a lone dock. */
  const MARGIN_DEG = 0.005;

  const { docks }: { docks: DockView[] } = $props();
  const places = $derived(docks.flatMap((dock) => placeOf(dock) ?? []));
  const around = ({ latitude, longitude }: Place) =>
    [-MARGIN_DEG, MARGIN_DEG].map((by) => ({ latitude: latitude + by, longitude: longitude + by }));
  // A dock's reported position wanders, so the map is fitted again only when a dock comes or goes.
  const count = $derived(places.length);
  const bounds = $derived(count ? untrack(() => boundsOf(places.flatMap(around))) : undefined);
</script>

{#if bounds}
  <div>
    <MapView label={t('map-of-docks')} {bounds} inPage>
      <AreasLayer />
      <DockLayer {docks} />
      {#each docks.filter((dock) => dock.current_job) as dock (dock.sn)}<FlyingAircraft {dock} />{/each}
    </MapView>
  </div>
{/if}

<style>
  div {
    flex: none;
    height: 340px;
  }
</style>
