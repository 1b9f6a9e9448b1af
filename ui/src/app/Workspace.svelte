<script lang="ts">
  import { desktopEvents } from '../api/events';
  import JobPanel from '../job/JobPanel.svelte';
  import JoiningGuide from '../joining/JoiningGuide.svelte';
  import LiveScreen from '../live/LiveScreen.svelte';
  import PlanDialog from '../plan/PlanDialog.svelte';
  import DropOverlay from '../routes/DropOverlay.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { station } from '../state/station';
  import Alarms from '../watch/Alarms.svelte';
  import WatchBanners from '../watch/WatchBanners.svelte';
  import Banners from './Banners.svelte';
  import DemoMark from './DemoMark.svelte';
  import { confirmQuit } from './quitting';
  import Rail from './Rail.svelte';
  import { screens } from './screens';
  import { handleShortcut } from './shortcuts';
  import StatusBar from './StatusBar.svelte';
  import Toast from './Toast.svelte';

  const Content = $derived(navigation.live ? LiveScreen : screens[navigation.screen].content);

  $effect(() =>
    desktopEvents.subscribe((event) => {
      if (event.kind === 'confirm_quit') void confirmQuit(event);
    }),
  );
</script>

<svelte:window onkeydown={handleShortcut} />

<div class="workspace">
  <Rail />
  <div class="column">
    {#if station.value?.demo}<DemoMark />{/if}
    <WatchBanners />
    <Banners />
    <div class="beside">
      <main class="column"><Content /></main>
      {#if navigation.job}
        {#key navigation.job}<JobPanel id={navigation.job} />{/key}
      {/if}
    </div>
    <StatusBar />
  </div>
</div>
{#if navigation.newPlan}
  <PlanDialog seed={navigation.newPlan} onclose={() => (navigation.newPlan = undefined)} />
{/if}
{#if navigation.joining}
  <JoiningGuide dock={navigation.joining.dock} onclose={() => (navigation.joining = undefined)} />
{/if}
<DropOverlay />
<Toast />
<Alarms />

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
</style>
