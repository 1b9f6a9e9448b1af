<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import { call } from '../api/call';
  import { navigation } from '../state/navigation.svelte';
  import { Resource } from '../state/resource.svelte';
  import { docks, reloadOn } from '../state/station';
  import { t } from '../text';
  import { formatZone } from '../time/format';
  import { drawable, laptopZone, sharedZone } from '../time/zone';
  import IconButton from '../widgets/IconButton.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import CalendarGrid from './CalendarGrid.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import { place, VIEWS } from './place.svelte';

  const allDocks = $derived(docks.value ?? []);
  const chosenDock = $derived(allDocks.find(({ sn }) => sn === place.dock));
  const dock = $derived(chosenDock?.sn);
  const docksZone = $derived(sharedZone(chosenDock ? [chosenDock] : allDocks));
  const zone = $derived(docksZone ? drawable(docksZone) : laptopZone);

  let grid = $state<CalendarGrid>();
  let shown = $state({ title: '', start: Date.now() });
  const zoneName = $derived({ zone: formatZone(zone, shown.start) });

  const hasJobs = new Resource(async () => (await call('ListJobs', { limit: 1 })).length > 0);
  $effect(() => reloadOn(hasJobs, ({ kind }) => !hasJobs.value && (kind === 'jobs' || kind === 'jobs_changed')));
</script>

<div class="beside">
  <div class="calendar">
    <header class="row">
      <button class="button" onclick={() => grid?.today()}>{t('calendar-today')}</button>
      <div class="steps">
        <IconButton icon={ChevronLeft} label={t('calendar-previous')} onclick={() => grid?.previous()} />
        <IconButton icon={ChevronRight} label={t('calendar-next')} onclick={() => grid?.next()} />
      </div>
      <div class="title">
        <h1 class="truncate" aria-live="polite">{shown.title}</h1>
        <p class="soft small truncate" title={zoneName.zone}>
          {docksZone ? t('calendar-dock-zone', zoneName) : t('calendar-laptop-zone', zoneName)}
        </p>
      </div>
      {#if allDocks.length > 1}
        <select aria-label={t('calendar-dock-filter')} bind:value={() => dock ?? '', (sn) => (place.dock = sn)}>
          <option value="">{t('calendar-all-docks')}</option>
          {#each allDocks as { sn, name } (sn)}<option value={sn}>{name}</option>{/each}
        </select>
      {/if}
      <Segmented
        label={t('calendar-view')}
        choices={VIEWS}
        bind:value={place.view.value}
        nameOf={(view) => t('calendar-view-name', { view })}
      />
      <button class="button primary" aria-keyshortcuts="Control+N" onclick={() => (navigation.newPlan = { dock })}>
        <Plus />{t('plan-new')}
      </button>
    </header>
    {#key zone}
      <CalendarGrid bind:this={grid} {zone} {dock} onshow={(title, start) => (shown = { title, start })} />
    {/key}
  </div>
  {#if hasJobs.value === false}<FirstSteps />{/if}
</div>

<style>
  .beside,
  .calendar {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .calendar {
    flex-direction: column;
  }

  header {
    flex: none;
    flex-wrap: wrap;
    min-height: 57px;
    padding: 6px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .steps {
    display: flex;
  }

  .title {
    flex: 1 1 160px;
    min-width: 0;
    line-height: 1.25;
  }

  select {
    width: 112px;
    font-size: 13px;
  }
</style>
