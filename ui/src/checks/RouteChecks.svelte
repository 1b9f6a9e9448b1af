<!-- @component What a plan for this route would be warned of, and its heights. -->
<script lang="ts">
  import { call } from '../api/call';
  import type { DockView, LatLon, RouteId } from '../api/types';
  import { placeOf } from '../map/docks';
  import { distanceM } from '../map/geometry';
  import { reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { docks } from '../state/station';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import HeightProfile from './HeightProfile.svelte';

  const { route, start }: { route: RouteId; start: LatLon | undefined } = $props();
  let chosen = $state<string>();

  function remoteness(dock: DockView) {
    const place = placeOf(dock);
    return place && start ? distanceM(place, start) : Infinity;
  }

  const all = $derived(docks.value ?? []);
  const dock = $derived(
    all.find(({ sn }) => sn === chosen) ??
      all.reduce((best, next) => (best && remoteness(best) <= remoteness(next) ? best : next), all[0]),
  );
  const check = new Resource(() => call('CheckRoute', { route, dock: dock?.sn }));

  // As text, so that the rest of a dock's status, which changes every second, asks nothing again.
  const subject = $derived(JSON.stringify([route, dock?.sn, dock?.readings.aircraft_model, dock && !placeOf(dock)]));
  $effect(() => {
    void subject;
    return reloadOn(check, ({ kind }) => kind === 'checks');
  });
</script>

<section aria-label={t('checks')}>
  <div class="findings">
    <div class="row">
      <h3>{t('checks')}</h3>
      {#if all.length > 0}
        <select aria-label={t('checks-dock')} bind:value={() => dock?.sn, (sn) => (chosen = sn)}>
          {#each all as { sn, name } (sn)}<option value={sn}>{name}</option>{/each}
        </select>
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="list small" tabindex="0" role="group" aria-label={t('checks-findings')}>
      <Loaded resource={check}>
        {#snippet children({ warnings, unchecked })}
          {#each warnings as { message }, index (index)}
            <Callout tone="warning" text={message} />
          {:else}
            <Callout tone="good" text={t('checks-passed')} />
          {/each}
          {#if unchecked.length > 0}<p class="soft">{unchecked.join(' ')}</p>{/if}
        {/snippet}
      </Loaded>
    </div>
  </div>
  {#if check.value?.profile}
    <HeightProfile profile={check.value.profile} />
  {:else if check.value}
    <p class="soft small">{t('profile-none')}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 16px;
    height: clamp(140px, 23vh, 240px);
  }

  .findings {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 6px;
  }

  h3 {
    flex: 1;
    font-size: 14px;
  }

  select {
    --control-height: 28px;

    width: auto;
    max-width: 60%;
  }

  .list {
    display: grid;
    gap: 6px;
    align-content: start;
    overflow-y: auto;
  }
</style>
