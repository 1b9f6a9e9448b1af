<script lang="ts">
  import Pentagon from '@lucide/svelte/icons/pentagon';
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { AreaView, LatLon } from '../api/types';
  import DockLayer from '../map/DockLayer.svelte';
  import { placeOf } from '../map/docks';
  import { boundsOf, distanceM } from '../map/geometry';
  import MapView from '../map/MapView.svelte';
  import RouteLayer from '../map/RouteLayer.svelte';
  import { chosenSite } from '../sites/chosen.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { removeAfterAsking } from '../state/questions.svelte';
  import { Resource } from '../state/resource.svelte';
  import { areas, dockAreas, docks, may, routes, team } from '../state/station';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import NameDialog from '../widgets/NameDialog.svelte';
  import { confirmAndAdd } from './adding';
  import AreaList from './AreaList.svelte';
  import AreaPen from './AreaPen.svelte';
  import AreasLayer from './AreasLayer.svelte';
  import { importAreas } from './importing';
  import TeamRulesNote from './TeamRulesNote.svelte';

  /** Degrees around the docks, so that a lone one leaves room to draw in. */
  const ROOM = 0.003;
  /** The map opens on the areas this near a dock, and not on a whole country's. */
  const NEAR_M = 5000;

  const { onclose }: { onclose: () => void } = $props();
  let drawing = $state(false);
  let naming = $state.raw<{ name: string; save: (name: string) => Promise<unknown> }>();
  let inView = $state.raw<LatLon[]>(untrack(site));

  // The route on the screen behind gives something to draw by.
  const shown = untrack(() => routes.value?.find(({ id }) => id === navigation.route) ?? routes.value?.[0]);
  const route = new Resource(async () => shown && call('GetRoute', { id: shown.id }));
  void route.reload();
  const waylines = $derived(route.value?.waylines ?? []);
  const bounds = $derived(boundsOf(inView.length > 0 ? inView : waylines.flatMap(({ points }) => points)));
  const viewOnly = $derived((!may('admin') || team.value?.view_only) ?? false);
  const statuses = $derived([...(dockAreas.value?.values() ?? [])]);

  function site(): LatLon[] {
    const around = ({ latitude, longitude }: LatLon) =>
      [-ROOM, ROOM].map((shift) => ({ latitude: latitude + shift, longitude: longitude + shift }));
    return [...dockPlaces().flatMap(around), ...nearDocks(areas.value ?? [])];
  }

  function dockPlaces(): LatLon[] {
    return chosenSite.docks.flatMap((dock) => placeOf(dock) ?? []);
  }

  function nearDocks(areas: AreaView[]): LatLon[] {
    const places = dockPlaces();
    const isNear = ({ points: [corner] }: AreaView) =>
      places.some((place) => corner && distanceM(place, corner) < NEAR_M);
    return (places.length > 0 ? areas.filter(isNear) : areas).flatMap(({ points }) => points);
  }

  function drawn(points: LatLon[]) {
    drawing = false;
    const name = t('area-default-name', { number: (areas.value?.length ?? 0) + 1 });
    // Backing out of the question keeps the outline and its name.
    naming = { name, save: async (name) => (await confirmAndAdd([{ name, points }])).length > 0 };
  }

  async function pick([file]: File[]) {
    const added = file ? await importAreas(file) : [];
    if (added.length > 0) inView = added.flatMap(({ points }) => points);
  }

  const rename = ({ id, name }: AreaView) => (naming = { name, save: (name) => call('RenameArea', { id, name }) });

  const remove = ({ id, name }: AreaView) =>
    removeAfterAsking(name, team.value ? t('area-remove-team-text') : t('area-remove-text'), () =>
      call('RemoveArea', { id }),
    );
</script>

<Dialog title={t('areas')} size="large" {onclose}>
  <div class="columns">
    <div class="stack side">
      <p class="soft small">{t('areas-text')}</p>
      <TeamRulesNote subject="areas" />
      {#if !viewOnly}
        <div class="row">
          <button type="button" class="button" onclick={() => (drawing = !drawing)}>
            <Pentagon />{drawing ? t('area-draw-stop') : t('area-draw')}
          </button>
          <FileButton label={t('areas-import')} accept=".kml,.kmz,.gpx,.geojson,.json" onpick={pick} />
        </div>
      {/if}
      {#if statuses.some(({ state }) => state === 'foreign')}
        <Callout tone="warning" text={t('areas-foreign-docks')} />
      {/if}
      <Loaded resource={areas}>
        {#snippet children(areas)}
          <AreaList
            areas={areas.filter(({ points }) => chosenSite.holds(points))}
            {viewOnly}
            onshow={({ points }) => (inView = points)}
            onrename={rename}
            onremove={remove}
          />
        {/snippet}
      </Loaded>
    </div>
    <MapView label={t('areas-map')} {bounds} isDrawnOn>
      <AreasLayer />
      <RouteLayer {waylines} faint />
      <DockLayer docks={docks.value ?? []} />
      {#if drawing}<AreaPen ondrawn={drawn} />{/if}
    </MapView>
  </div>
  {#snippet footer()}
    {#if statuses.length > 0}
      {const current = $derived(statuses.filter(({ state }) => state === 'current').length)}
      {const counts = $derived({ current, all: statuses.length })}
      <p class="soft tally" role="status">
        {team.value ? t('areas-at-own-docks', counts) : t('areas-at-docks', counts)}
      </p>
    {/if}
    <button type="button" class="button primary" onclick={onclose}>{t('areas-done')}</button>
  {/snippet}
</Dialog>
{#if naming}<NameDialog title={t('area-name-title')} {...naming} onclose={() => (naming = undefined)} />{/if}

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 340px minmax(0, 1fr);
    gap: 16px;
    height: min(560px, 100vh - 190px);
  }

  .side {
    gap: 10px;
    min-height: 0;
  }

  .tally {
    margin-inline-end: auto;
  }
</style>
