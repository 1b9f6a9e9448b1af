<script lang="ts">
  import { connection } from '../api/connection.svelte';
  import { desktopEvents } from '../api/events';
  import CalendarScreen from '../calendar/CalendarScreen.svelte';
  import DropOverlay from '../routes/DropOverlay.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { isPhone } from '../state/phone';
  import { may, station } from '../state/station';
  import Alarms from '../watch/Alarms.svelte';
  import WatchBanners from '../watch/WatchBanners.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import Banners from './Banners.svelte';
  import ConnectionLost from './ConnectionLost.svelte';
  import DemoMark from './DemoMark.svelte';
  import { confirmQuit } from './quitting';
  import Rail from './Rail.svelte';
  import { handleShortcut } from './shortcuts';
  import { deferred, finishStart, loadDeferred } from './start';
  import StatusBar from './StatusBar.svelte';
  import Toast from './Toast.svelte';

  const showsCalendar = $derived(navigation.screen === 'calendar' && !navigation.live && !isPhone.current);

  navigation.followLink();

  $effect(() => {
    if (!showsCalendar) void finishStart();
    if (!showsCalendar || navigation.job || navigation.newPlan || navigation.joining) loadDeferred();
  });

  $effect(() =>
    desktopEvents.subscribe((event) => {
      if (event.kind === 'confirm_quit') void confirmQuit(event);
    }),
  );
</script>

<svelte:window onkeydown={handleShortcut} onhashchange={navigation.followLink} />

<div class="workspace">
  <Rail />
  <div class="column">
    {#if connection.lostSince !== undefined}<ConnectionLost since={connection.lostSince} />{/if}
    {#if station.value?.demo}<DemoMark />{/if}
    <Alarms />
    <WatchBanners />
    <Banners />
    <div class="beside">
      <main class="column">
        {#if showsCalendar}
          <CalendarScreen ondrawn={finishStart} />
        {:else}
          <Loaded resource={deferred}>
            {#snippet children({ screens, LiveFlight, DayList })}
              {#if navigation.live}
                {#key navigation.live}<LiveFlight id={navigation.live} />{/key}
              {:else if navigation.screen === 'calendar'}<DayList />{:else}
                {const Content = $derived(screens[navigation.screen])}
                <Content />
              {/if}
            {/snippet}
          </Loaded>
        {/if}
      </main>
      {#if navigation.job && deferred.value}
        {#key navigation.job}<deferred.value.JobPanel id={navigation.job} />{/key}
      {:else if navigation.plan && deferred.value}
        {#key navigation.plan}<deferred.value.PlanPanel id={navigation.plan} />{/key}
      {/if}
    </div>
    <StatusBar />
  </div>
</div>
{#if navigation.newPlan && deferred.value && may('operator')}
  <deferred.value.PlanDialog seed={navigation.newPlan} onclose={() => (navigation.newPlan = undefined)} />
{/if}
{#if navigation.joining && deferred.value}
  <deferred.value.JoiningGuide {...navigation.joining} onclose={() => (navigation.joining = undefined)} />
{/if}
{#if navigation.viewing && deferred.value}
  <deferred.value.MediaViewer {...navigation.viewing} onclose={() => (navigation.viewing = undefined)} />
{/if}
{#if navigation.manual}
  {#await import('../manual/ManualDialog.svelte') then { default: ManualDialog }}
    <ManualDialog page={navigation.manual} onclose={() => (navigation.manual = undefined)} />
  {/await}
{/if}
<DropOverlay />
<Toast />

<style>
  .workspace {
    display: flex;
    height: 100%;
  }

  .column,
  .beside {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .column {
    flex-direction: column;
  }

  .beside {
    position: relative;
  }

  @media (max-width: 700px) {
    .workspace {
      flex-direction: column-reverse;
    }
  }
</style>
