<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Route from '@lucide/svelte/icons/route';
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { JobView } from '../api/types';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import FlightMap from './FlightMap.svelte';
  import ReportDialog from './ReportDialog.svelte';

  const { job }: { job: JobView } = $props();
  let dialog = $state<'track' | 'report'>();
  const mission = new Resource(() => call('GetMission', { id: job.id }));
  const isPart = $derived(job.mission !== null || (mission.value?.length ?? 0) > 1);
  const onclose = () => (dialog = undefined);

  $effect(() => {
    if (job.launched && job.followed_by) void untrack(mission.reload);
  });
</script>

<div class="row">
  {#if job.launched}<button class="button" onclick={() => (dialog = 'track')}><Route />{t('track')}</button>{/if}
  <button class="button" onclick={() => (dialog = 'report')}>
    <FileText />{isPart ? t('mission-report') : t('report')}
  </button>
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
