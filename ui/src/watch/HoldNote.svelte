<script lang="ts">
  import type { HeldDock } from '../api/types';
  import { may } from '../state/station';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import NoteDialog from '../widgets/NoteDialog.svelte';
  import { explain, release } from './holds';

  const { dock, banner }: { dock: Pick<HeldDock, 'sn' | 'name' | 'holds'>; banner?: boolean } = $props();
  const { name, holds } = $derived(dock);
  let explaining = $state<string>();
</script>

{#each holds as hold (hold.reason)}
  {const reason = $derived(hold.message)}
  {const label = $derived(holds.length > 1 ? t('release-from', { name, reason }) : t('release-named', { name }))}
  <Callout {banner} tone="warning" text={banner ? t('held-named', { name, reason }) : reason}>
    {#if hold.reason === 'dock_held'}
      {#if may('operator')}
        <button class="button" onclick={() => (explaining = hold.note ?? '')}>
          {hold.note ? t('hold-change-reason') : t('hold-add-reason')}
        </button>
      {/if}
    {/if}
    {#if may('operator')}
      <button class="button" aria-label={label} onclick={() => release(dock, hold)}>
        {t('release')}
      </button>
    {/if}
  </Callout>
{/each}
{#if explaining !== undefined}
  <NoteDialog
    title={t('hold-reason-title', { name })}
    label={t('changes-reason')}
    action={t('save')}
    text={explaining}
    save={(reason) => explain(dock.sn, reason)}
    onclose={() => (explaining = undefined)}
  />
{/if}
