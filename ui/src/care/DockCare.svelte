<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { DockView } from '../api/types';
  import { t } from '../text';
  import HoldNote from '../watch/HoldNote.svelte';
  import { hold } from '../watch/holds';
  import Callout from '../widgets/Callout.svelte';
  import CareDialog from './CareDialog.svelte';
  import CareStatus from './CareStatus.svelte';
  import { isInCare } from './tasks';

  const { dock }: { dock: DockView } = $props();
  const { sn, name } = $derived(dock);
  let caring = $state(false);
</script>

<HoldNote {dock} />
{#if dock.care && isInCare(dock)}
  <CareStatus care={dock.care} />
{:else if dock.in_debug_mode}
  <Callout tone="warning" text={t('care-debug-mode')} />
{/if}
<div class="row">
  <button class="button" aria-label={t('care-of', { name })} onclick={() => (caring = true)}>
    <Wrench />{t('care')}
  </button>
  {#if !dock.holds.some(({ reason }) => reason === 'dock_held')}
    <button class="button" aria-label={t('hold-named', { name })} onclick={() => hold(sn)}><Hand />{t('hold')}</button>
  {/if}
</div>
{#if caring}<CareDialog {dock} onclose={() => (caring = false)} />{/if}

<style>
  div {
    --control-height: 28px;
  }
</style>
