<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { call } from '../api/call';
  import type { BrokerView } from '../api/types';
  import { reportingFailure } from '../state/questions.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Presence from '../widgets/Presence.svelte';
  import BrokerDialog from './BrokerDialog.svelte';
  import { brokerLabel } from './brokers';
  import { confirmRemoval } from './impact';

  const { broker }: { broker: BrokerView } = $props();
  const label = $derived(brokerLabel(broker.name));
  let editing = $state(false);

  const connection = $derived.by(() => {
    if (broker.connected) return t('broker-connected');
    return broker.problem ? t('broker-disconnected') : t('broker-connecting');
  });

  const remove = ({ name }: BrokerView) =>
    reportingFailure(t('remove-failed', { name }), async () => {
      if (await confirmRemoval(name, await call('BrokerImpact', { name }))) await call('RemoveBroker', { name });
    });
</script>

<article class="card stack" aria-label={label}>
  <div class="row">
    <div class="names">
      <h3 class="truncate">{label}</h3>
      <p class="soft small truncate">
        {[broker.url, broker.username, t('broker-docks', { count: broker.docks })].filter(Boolean).join(' · ')}
      </p>
    </div>
    <Presence present={broker.connected} text={connection} />
    {#if !broker.built_in}
      <div class="buttons">
        <IconButton icon={Pencil} label={t('edit-named', { name: broker.name })} onclick={() => (editing = true)} />
        <IconButton icon={Trash} label={t('remove-named', { name: broker.name })} onclick={() => remove(broker)} />
      </div>
    {/if}
  </div>
  {#if !broker.connected && broker.problem}<Callout tone="danger" text={broker.problem} />{/if}
</article>
{#if editing}<BrokerDialog {broker} onclose={() => (editing = false)} />{/if}

<style>
  article {
    gap: 8px;
    padding: 10px 16px;
  }

  h3 {
    font-size: 14px;
  }

  .names {
    flex: 1;
    min-width: 0;
  }

  .buttons {
    display: flex;
    margin-inline: 8px -8px;
  }
</style>
