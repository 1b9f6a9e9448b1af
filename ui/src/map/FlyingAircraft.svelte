<script lang="ts">
  import { call } from '../api/call';
  import type { DockView } from '../api/types';
  import { reloadEvery } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import AircraftMarker from './AircraftMarker.svelte';

  /** As often as an aircraft reports. */
  const REFRESH_MS = 2000;
  /** An older position may be from an earlier flight. */
  const STALE_S = 30;

  const { dock }: { dock: DockView } = $props();
  const view = new Resource(() => call('GetTelemetry', { sn: dock.sn }));
  const fresh = $derived((view.value?.age_s ?? Infinity) <= STALE_S ? view.value?.telemetry : undefined);

  $effect(() => reloadEvery(view, REFRESH_MS));
</script>

{#if fresh?.position}
  <AircraftMarker
    position={fresh.position}
    heading={fresh.heading_deg}
    label={t('map-aircraft-of', { dock: dock.name })}
  />
{/if}
