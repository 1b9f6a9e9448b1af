<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { onDestroy } from 'svelte';
  import type { JobId } from '../api/types';
  import Saved from '../records/Saved.svelte';
  import { Saving } from '../records/saving.svelte';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import { asFile, discardPrinted, printSheet } from './copies';
  import { loadFlight } from './flight';
  import MapPicture, { type Picture } from './MapPicture.svelte';
  import Sheet from './Sheet.svelte';

  const { id, onclose }: { id: JobId; onclose: () => void } = $props();
  const flight = new Resource(() => loadFlight(id));
  const saving = new Saving();
  let picture = $state.raw<Picture>();
  let map = $state<{ settled: () => Promise<void> }>();
  let sheet = $state<HTMLElement>();
  const isMission = $derived((flight.value?.parts.length ?? 0) > 1);
  const name = $derived(isMission ? t('mission-report') : t('report'));

  void flight.reload();
  onDestroy(discardPrinted);

  const print = () =>
    saving.work.run(async () => {
      await map?.settled();
      if (sheet) await printSheet(sheet);
    });

  async function save() {
    await map?.settled();
    if (!sheet || !flight.value) return;
    const { id: first, plan_name: plan } = flight.value.job;
    const title = isMission ? t('mission-report-title', { plan }) : t('report-title', { plan });
    await saving.saveReport(first, asFile(sheet, title));
  }
</script>

<Dialog title={name} size="large" {onclose}>
  <Loaded resource={flight}>
    {#snippet children(flight)}
      <MapPicture bind:this={map} {flight} ondrawn={(drawn) => (picture = drawn)} />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
      <div class="desk" tabindex="0" role="group" aria-label={name}>
        <article class="sheet" bind:this={sheet}><Sheet {flight} {picture} /></article>
      </div>
    {/snippet}
  </Loaded>
  <Saved {saving} />
  {#snippet footer()}
    <button type="button" class="button" disabled={!sheet} onclick={save}><Download />{t('save')}</button>
    <button type="button" class="button primary" disabled={!sheet} onclick={print}>
      <Printer />{t('report-print')}
    </button>
  {/snippet}
</Dialog>

<style>
  .desk {
    min-height: 0;
    padding: 16px;
    overflow-y: auto;
    border-radius: 8px;
    background: var(--neutral-wash);
    user-select: text;
  }
</style>
