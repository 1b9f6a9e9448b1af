<script lang="ts">
  import type { DockView } from '../api/types';
  import DockCamera from '../live/DockCamera.svelte';
  import { may } from '../state/station';
  import { t } from '../text';
  import HoldNote from '../watch/HoldNote.svelte';
  import { hold } from '../watch/holds';
  import Callout from '../widgets/Callout.svelte';
  import MaintenanceDialog from './MaintenanceDialog.svelte';
  import MaintenanceStatus from './MaintenanceStatus.svelte';
  import { isInMaintenance } from './tasks';

  const { dock }: { dock: DockView } = $props();
  const { sn, name } = $derived(dock);
  let isDialogOpen = $state(false);
</script>

<HoldNote {dock} />
{#if dock.care && isInMaintenance(dock)}
  <MaintenanceStatus care={dock.care} />
{:else if dock.in_debug_mode}
  <Callout tone="warning" text={t('maintenance-debug-mode')} />
{/if}
<div class="row">
  {#if may('operator')}
    <button class="button" aria-label={t('maintenance-of', { name })} onclick={() => (isDialogOpen = true)}>
      {t('maintenance')}
    </button>
  {/if}
  {#if !dock.holds.some(({ reason }) => reason === 'dock_held')}
    {#if may('operator')}
      <button class="button" aria-label={t('hold-named', { name })} onclick={() => hold(sn)}>
        {t('hold')}
      </button>
    {/if}
  {/if}
  <DockCamera {dock} />
</div>
{#if isDialogOpen}<MaintenanceDialog {dock} onclose={() => (isDialogOpen = false)} />{/if}

<style>
  div {
    --control-height: 28px;

    flex-wrap: wrap;
  }
</style>
