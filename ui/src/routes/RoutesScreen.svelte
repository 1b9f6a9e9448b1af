<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import Spline from '@lucide/svelte/icons/spline';
  import { isBrowser } from '../api/host';
  import AreasButton from '../checks/AreasButton.svelte';
  import { editor } from '../editor/editor.svelte';
  import NewRouteDialog from '../editor/NewRouteDialog.svelte';
  import RouteEditor from '../editor/RouteEditor.svelte';
  import { chosenSite } from '../sites/chosen.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { may, routes } from '../state/station';
  import { t } from '../text';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import Screen from '../widgets/Screen.svelte';
  import { routeSummary } from './format';
  import ImportButton from './ImportButton.svelte';
  import RouteDetails from './RouteDetails.svelte';

  const listed = $derived(
    (routes.value ?? []).filter(({ id, start }) => id === navigation.route || chosenSite.holds([start])),
  );
  const shown = $derived(listed.find(({ id }) => id === navigation.route) ?? listed[0]);
</script>

<!-- Unlike `if`, `each` leaves a closing editor its draft while it tidies up. -->
{#each editor.draft ? [editor.draft] : [] as draft (draft)}
  <RouteEditor {draft} />
{:else}
  <Screen title={t('screen-name', { screen: 'routes' })}>
    {#snippet actions()}
      <AreasButton />
      {#if may('operator')}
        {#if !isBrowser}<span class="soft small">{t('route-drop-hint')}</span>{/if}
        <ImportButton />
        <button class="button primary" onclick={() => navigation.drawRoute()}>
          <Spline />{t('editor-draw')}
        </button>
      {/if}
    {/snippet}
    <Loaded resource={routes}>
      {#if shown}
        <div class="columns">
          <ul class="card" aria-label={t('screen-name', { screen: 'routes' })}>
            {#each listed as route (route.id)}
              <li>
                <button aria-current={route.id === shown.id} onclick={() => (navigation.route = route.id)}>
                  <strong class="truncate">{route.name}</strong>
                  <span class="soft small truncate">{routeSummary(route)}</span>
                </button>
              </li>
            {/each}
          </ul>
          {#key shown.id}<RouteDetails route={shown} />{/key}
        </div>
      {:else}
        <EmptyState icon={Route} title={t('routes-none')} text={t('routes-none-text')}>
          {#if may('operator')}
            <button class="button" onclick={() => navigation.drawRoute()}>
              {t('editor-draw')}
            </button>
          {/if}
        </EmptyState>
      {/if}
    </Loaded>
  </Screen>
{/each}
{#if navigation.newRoute}<NewRouteDialog onclose={() => (navigation.newRoute = false)} />{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(180px, 100vw - 990px, 290px) minmax(0, 1fr);
    gap: 14px;
    min-height: 0;
  }

  ul {
    padding: 6px;
    overflow-y: auto;
  }

  li button {
    display: grid;
    width: 100%;
    padding: 8px 10px;
    border-radius: var(--radius);
  }

  li button:hover {
    background: var(--hover);
  }

  li button[aria-current='true'] {
    background: var(--accent-wash);
  }

  strong {
    font-weight: 580;
  }
</style>
