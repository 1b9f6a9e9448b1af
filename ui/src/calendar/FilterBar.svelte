<script lang="ts">
  import SquareCheck from '@lucide/svelte/icons/square-check-big';
  import type { Snippet } from 'svelte';
  import { MAX_NAME_CHARACTERS } from '../api/constants';
  import { may } from '../state/station';
  import { t } from '../text';
  import type { ShownDock } from './backdrop.svelte';
  import ChoiceMenu from './ChoiceMenu.svelte';
  import { place, type ShownState } from './place.svelte';
  import { selection } from './selection.svelte';

  const STATES: ShownState[] = [
    'planned',
    'prepared',
    'launching',
    'flying',
    'paused',
    'unconfirmed',
    'succeeded',
    'partial',
    'failed',
    'missed',
    'suspended',
    'canceled',
  ];

  /** The children are further tools. */
  const { docks, chosen, children }: { docks: ShownDock[]; chosen: ShownDock[]; children: Snippet } = $props();
  /** The station filters by state, which for these two covers what the calendar shows as phases. */
  const names: Partial<Record<ShownState, string>> = {
    launching: t('job-state', { state: 'preparing' }),
    flying: t('calendar-flying-or-returning'),
  };
  const states = STATES.map((state) => ({ value: state, name: names[state] ?? t('job-state', { state }) }));
  const firstState = $derived(states.find(({ value }) => value === place.states[0]));
</script>

<div class="bar row">
  <div class="filters row" role="search">
    <div class="search">
      <input
        type="search"
        maxlength={MAX_NAME_CHARACTERS}
        aria-label={t('calendar-search')}
        placeholder={t('calendar-search-hint')}
        bind:value={place.search}
      />
    </div>
    {#if docks.length > 1}
      <ChoiceMenu
        label={t('calendar-dock-filter')}
        summary={t('calendar-docks-chosen', { count: chosen.length, name: chosen[0]?.name ?? '' })}
        choices={docks.map(({ sn, name }) => ({ value: sn, name }))}
        bind:chosen={() => chosen.map(({ sn }) => sn), (serials) => (place.docks = serials)}
      />
    {/if}
    <ChoiceMenu
      label={t('calendar-state-filter')}
      summary={t('calendar-states-chosen', { count: place.states.length, name: firstState?.name ?? '' })}
      choices={states}
      bind:chosen={place.states}
    />
    {#if chosen.length > 0 || firstState || place.search}
      <button class="button quiet" onclick={() => place.clearFilters()}>{t('calendar-clear-filters')}</button>
    {/if}
  </div>
  {#if place.view.value !== 'list' && place.view.value !== 'month'}
    <ul class="row soft small" aria-label={t('calendar-legend')}>
      <li><i class="estimate-flight"></i>{t('calendar-flight')}</li>
      <li><i class="estimate-recharge"></i>{t('calendar-recharge')}</li>
      <li><i class="backdrop-night"></i>{t('calendar-night')}</li>
      <li><i class="backdrop-blackout"></i>{t('calendar-blackout')}</li>
    </ul>
  {/if}
  {@render children()}
  {#if may('operator')}
    <button
      class="button select"
      aria-pressed={selection.isOpen}
      onclick={() => (selection.isOpen ? selection.close() : (selection.isOpen = true))}
    >
      <SquareCheck />{t('selection-open')}
    </button>
  {/if}
</div>

<style>
  .bar {
    --control-height: 28px;

    flex: none;
    padding: 5px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: 13px;
    container-type: inline-size;
    z-index: 2;
  }

  .filters {
    flex: 1;
  }

  .search {
    flex: 0 1 220px;
  }

  .select[aria-pressed='true'] {
    border-color: var(--accent);
    background-color: var(--accent-wash);
  }

  ul {
    gap: 14px;
    margin-inline-end: 8px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
  }

  i {
    width: 16px;
    height: 4px;

    &[class*='backdrop'] {
      height: 14px;
      border: 1px solid var(--line-strong);
    }
  }

  @container (width < 1100px) {
    ul {
      display: none;
    }
  }
</style>
