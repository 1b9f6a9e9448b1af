<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { call } from '../api/call';
  import type { RouteView } from '../api/types';
  import AreasLayer from '../checks/AreasLayer.svelte';
  import RouteChecks from '../checks/RouteChecks.svelte';
  import EditButtons from '../editor/EditButtons.svelte';
  import DockLayer from '../map/DockLayer.svelte';
  import { boundsOf } from '../map/geometry';
  import MapView from '../map/MapView.svelte';
  import RouteLayer from '../map/RouteLayer.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { removeAfterAsking } from '../state/questions.svelte';
  import { Resource } from '../state/resource.svelte';
  import { docks, may } from '../state/station';
  import { t } from '../text';
  import { formatDuration } from '../time/format';
  import IconButton from '../widgets/IconButton.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import NameDialog from '../widgets/NameDialog.svelte';
  import { exportRoute } from './exporting';
  import { describeGround, formatLength } from './format';
  import RehearsalOffer from './RehearsalOffer.svelte';
  import WaypointTable from './WaypointTable.svelte';

  const { route }: { route: RouteView } = $props();
  const detail = new Resource(() => call('GetRoute', { id: route.id }));
  void detail.reload();
  let renaming = $state(false);

  const figures = $derived([
    [t('route-waypoints'), t('number', { number: route.waypoints })],
    [t('route-length'), formatLength(route.length_m)],
    [t('route-duration'), formatDuration(route.duration_s)],
    [t('route-aircraft'), route.aircraft ?? t('route-aircraft-unknown')],
    [t('route-return-altitude'), t('metres', { metres: route.rth_altitude })],
    [t('route-signal-loss'), t('signal-loss', { action: route.signal_loss })],
  ]);

  const remove = ({ id, name }: RouteView) =>
    removeAfterAsking(name, t('route-remove-text'), () => call('RemoveRoute', { id }));
</script>

<article class="card stack" aria-label={route.name}>
  <header class="row">
    <h2 class="truncate" title={route.name}>{route.name}</h2>
    {#if may('operator')}<IconButton icon={Pencil} label={t('route-rename')} onclick={() => (renaming = true)} />{/if}
    <IconButton icon={Download} label={t('route-export', { name: route.name })} onclick={() => exportRoute(route)} />
    {#if may('operator')}
      <IconButton icon={Trash} label={t('remove-named', { name: route.name })} onclick={() => remove(route)} />
    {/if}
    <EditButtons {route} />
    {#if may('operator')}
      <button class="button" onclick={() => (navigation.newPlan = { route: route.id })}>
        <CalendarPlus />{t('route-plan')}
      </button>
    {/if}
  </header>
  <dl>
    {#each figures as [label, value] (label)}
      <div>
        <dt class="small">{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
    <RehearsalOffer {route} />
  </dl>
  {#if route.ground}<p class="soft small">{describeGround(route.ground)}</p>{/if}
  <Loaded resource={detail}>
    {#snippet children({ waylines })}
      <div class="views">
        <MapView label={t('route-sketch')} bounds={boundsOf(waylines.flatMap(({ points }) => points))}>
          <AreasLayer />
          <RouteLayer {waylines} />
          <DockLayer docks={docks.value ?? []} />
        </MapView>
        <WaypointTable {waylines} />
      </div>
      <RouteChecks route={route.id} start={waylines[0]?.points[0]} />
    {/snippet}
  </Loaded>
</article>
{#if renaming}
  <NameDialog
    title={t('route-rename')}
    name={route.name}
    save={(name) => call('RenameRoute', { id: route.id, name })}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  article {
    min-height: 0;
    padding: 12px 16px 16px;
    overflow-y: auto;
  }

  header {
    gap: 4px;
  }

  h2 {
    flex: 1;
    font-size: 16px;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 24px;
  }

  dd {
    font-weight: 600;
  }

  .views {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: 16px;
    min-height: 200px;
  }
</style>
