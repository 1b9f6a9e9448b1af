<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Warehouse from '@lucide/svelte/icons/warehouse';
  import { brokers, docks, station } from '../state/station';
  import { t } from '../text';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import Screen from '../widgets/Screen.svelte';
  import BrokerDialog from './BrokerDialog.svelte';
  import BrokerRow from './BrokerRow.svelte';
  import DockCard from './DockCard.svelte';
  import DockDialog from './DockDialog.svelte';
  import { heardDocks, type HeardOnBroker } from './heard';
  import HeardDocks from './HeardDocks.svelte';

  let addingBroker = $state(false);
  let addingDock = $state.raw<{ heard?: HeardOnBroker }>();
  const heard = $derived(heardDocks(brokers.value ?? []));
  const hasBroker = $derived(Boolean(brokers.value?.length));
  const demo = $derived(station.value?.demo ?? false);
</script>

<Screen title={t('screen-name', { screen: 'docks' })}>
  {#snippet actions()}
    {#if !demo}
      <button class={['button', { primary: !hasBroker }]} onclick={() => (addingBroker = true)}>
        <Plus />{t('broker-add')}
      </button>
    {/if}
    {#if hasBroker}
      <button class="button primary" onclick={() => (addingDock = {})}><Plus />{t('dock-add')}</button>
    {/if}
  {/snippet}

  {#if heard.length > 0}<HeardDocks {heard} onadd={(heard) => (addingDock = { heard })} />{/if}
  <Loaded resource={docks}>
    {#snippet children(docks)}
      {#if docks.length > 0}
        <div class="cards">
          {#each docks as dock (dock.sn)}<DockCard {dock} />{/each}
        </div>
      {:else}
        <div class="card">
          <EmptyState
            icon={Warehouse}
            title={t('docks-none')}
            text={hasBroker ? t('docks-none-text') : t('docks-none-without-broker')}
          />
        </div>
      {/if}
    {/snippet}
  </Loaded>

  <section class="stack" aria-label={t('brokers')}>
    <header>
      <h2>{t('brokers')}</h2>
      <p class="soft">{demo ? t('brokers-demo') : t('brokers-text')}</p>
    </header>
    <Loaded resource={brokers}>
      {#snippet children(brokers)}
        {#each brokers as broker (broker.name)}
          <BrokerRow {broker} fixed={demo} />
        {:else}
          <p class="card soft none">{t('brokers-none')}</p>
        {/each}
      {/snippet}
    </Loaded>
  </section>
</Screen>
{#if addingBroker}<BrokerDialog onclose={() => (addingBroker = false)} />{/if}
{#if addingDock}<DockDialog heard={addingDock.heard} onclose={() => (addingDock = undefined)} />{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(350px, 1fr));
    gap: 14px;
  }

  section {
    gap: 10px;
    margin-top: 10px;
  }

  .none {
    padding: 16px;
  }
</style>
