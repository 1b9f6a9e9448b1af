<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Route from '@lucide/svelte/icons/route';
  import type { JobView } from '../api/types';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import FlightMap from './FlightMap.svelte';
  import ReportDialog from './ReportDialog.svelte';

  const { job }: { job: JobView } = $props();
  let dialog = $state<'track' | 'report'>();
  const onclose = () => (dialog = undefined);
</script>

<div class="row">
  {#if job.launched}<button class="button" onclick={() => (dialog = 'track')}><Route />{t('track')}</button>{/if}
  <button class="button" onclick={() => (dialog = 'report')}><FileText />{t('report')}</button>
</div>
{#if dialog === 'track'}
  <Dialog title={t('track-title', { plan: job.plan_name })} size="large" {onclose}>
    <div class="room"><FlightMap {job} /></div>
    {#snippet footer()}
      <button type="button" class="button" onclick={onclose}>{t('close')}</button>
    {/snippet}
  </Dialog>
{:else if dialog === 'report'}
  <ReportDialog id={job.id} {onclose} />
{/if}

<style>
  .room {
    display: grid;
    height: calc(100vh - 180px);
  }
</style>
