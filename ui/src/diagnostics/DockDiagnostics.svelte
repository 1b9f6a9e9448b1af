<script lang="ts">
  import { untrack } from 'svelte';
  import type { DockView } from '../api/types';
  import { may } from '../state/station';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import Spinner from '../widgets/Spinner.svelte';
  import CheckPanel from './CheckPanel.svelte';
  import { checkOf } from './checks.svelte';
  import MessagesDialog from './MessagesDialog.svelte';

  const { dock }: { dock: DockView } = $props();
  const { name } = $derived(dock);
  const { work } = checkOf(untrack(() => dock.sn));
  let dialog = $state<'check' | 'messages'>();
  const onclose = () => (dialog = undefined);
</script>

<div class="row">
  {#if may('operator')}<button
      class="button"
      aria-label={t('dock-check-of', { name })}
      onclick={() => (dialog = 'check')}
    >
      {#if work.busy}<Spinner />{/if}{t('dock-check')}
    </button>{/if}
  <button class="button" aria-label={t('messages-of', { name })} onclick={() => (dialog = 'messages')}>
    {t('messages')}
  </button>
</div>
{#if dialog === 'check'}
  <Dialog title={t('dock-check-of', { name })} size="wide" {onclose} onsubmit={onclose}>
    <p>{t('dock-check-text')}</p>
    <CheckPanel {dock} />
    {#snippet footer()}<button class="button" data-first-focus>{t('close')}</button>{/snippet}
  </Dialog>
{:else if dialog === 'messages'}
  <MessagesDialog {dock} {onclose} />
{/if}

<style>
  div {
    --control-height: 28px;

    margin-top: -4px;
  }
</style>
