<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import VideoIcon from '@lucide/svelte/icons/video';
  import type { PlaceView } from '../api/types';
  import PlacesDialog from '../dispatch/PlacesDialog.svelte';
  import { placeOf } from '../map/docks';
  import FleetMap from '../map/FleetMap.svelte';
  import type { Spot } from '../map/SpotPicker.svelte';
  import { chosenSite } from '../sites/chosen.svelte';
  import { may } from '../state/station';
  import { t } from '../text';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Screen from '../widgets/Screen.svelte';
  import VideoWall from './VideoWall.svelte';

  let spot = $state.raw<Spot>();
  let showsPlaces = $state(false);

  function choose(place: PlaceView) {
    showsPlaces = false;
    // Once the dialog has given the focus back.
    setTimeout(() => (spot = place));
  }
</script>

<Screen title={t('screen-name', { screen: 'live' })}>
  {#snippet actions()}
    {#if may('operator')}
      <p class="soft small">{t('dispatch-hint')}</p>
      <button class="button" onclick={() => (showsPlaces = true)}><MapPin />{t('places')}</button>{/if}
  {/snippet}
  <div class="columns">
    {#if chosenSite.docks.some(placeOf)}
      {#key chosenSite.site?.id}<FleetMap docks={chosenSite.docks} fills bind:spot />{/key}
    {:else}
      <div class="card"><EmptyState icon={VideoIcon} title={t('docks-none')} text={t('dispatch-needs-dock')} /></div>
    {/if}
    <VideoWall />
  </div>
</Screen>

{#if showsPlaces}<PlacesDialog onchoose={choose} onclose={() => (showsPlaces = false)} />{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 14px;
    min-height: 0;
  }

  .card {
    display: grid;
  }

  @media (max-width: 700px) {
    .columns {
      flex: none;
      grid-template: 340px auto / minmax(0, 1fr);
    }
  }
</style>
