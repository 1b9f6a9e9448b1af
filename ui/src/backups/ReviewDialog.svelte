<script lang="ts">
  import { onMount } from 'svelte';
  import { call } from '../api/call';
  import type { JobView } from '../api/types';
  import { commands } from '../job/commands';
  import { cancelPlan } from '../plans/commands';
  import { changesJob, reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { station } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { toast } from '../state/toast.svelte';
  import { t } from '../text';
  import { formatDate, formatTimes, formatZone } from '../time/format';
  import Callout from '../widgets/Callout.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Loaded from '../widgets/Loaded.svelte';

  const PAGE_SIZE = 50;

  const { onclose }: { onclose: () => void } = $props();
  let offset = $state(0);
  const page = new Resource(() => call('ListJobs', { waiting: true, limit: PAGE_SIZE + 1, offset }));
  onMount(() => reloadOn(page, changesJob()));
  const hasLater = $derived((page.value?.length ?? 0) > PAGE_SIZE);
  const submission = new Submission();

  function turnBy(pages: number) {
    offset += pages * PAGE_SIZE;
    void page.reload();
  }

  const when = (job: JobView) =>
    t('date-time', { date: formatDate(job.begin, job.zone), time: formatTimes(job, job.zone) });

  const cancelJob = (job: JobView) => submission.run(() => commands.cancel(job));
  const cancelPlanOf = (job: JobView) => submission.run(() => call('GetPlan', { id: job.plan }).then(cancelPlan));
  const liftHold = () =>
    submission.run(async () => {
      await call('ConfirmRestore', {});
      toast.show(t('review-done'));
      onclose();
      await station.reload();
    });
</script>

<Dialog title={t('review-title')} size="large" {onclose}>
  <p>{t('review-text')}</p>
  <Loaded resource={page}>
    {#snippet children(jobs)}
      {#key offset}
        <ul>
          {#each jobs.slice(0, PAGE_SIZE) as job (job.id)}
            <li>
              <time>{when(job)}</time>
              <span class="truncate soft">{formatZone(job.zone, job.begin)}</span>
              <strong class="truncate">{job.plan_name}</strong>
              <span class="truncate">{job.dock_name}</span>
              <button type="button" class="button" onclick={() => cancelJob(job)}>
                {t('job-action', { action: 'cancel' })}
              </button>
              <button type="button" class="button" onclick={() => cancelPlanOf(job)}>{t('review-cancel-plan')}</button>
            </li>
          {:else}
            <li class="soft">{t('review-none')}</li>
          {/each}
        </ul>
      {/key}
    {/snippet}
  </Loaded>
  {#if submission.error}<Callout tone="danger" text={submission.error.message} />{/if}
  {#snippet footer()}
    {#if offset > 0 || hasLater}
      <button type="button" class="button" disabled={offset === 0} onclick={() => turnBy(-1)}>
        {t('page-previous')}
      </button>
      <button type="button" class="button" disabled={!hasLater} onclick={() => turnBy(1)}>{t('page-next')}</button>
    {/if}
    <button type="button" class="button push" data-first-focus onclick={onclose}>{t('review-later')}</button>
    <button type="button" class="button primary" disabled={!page.value} onclick={liftHold}>
      {t('review-confirm')}
    </button>
  {/snippet}
</Dialog>

<style>
  ul {
    --control-height: 26px;

    max-height: 55vh;
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr)) auto auto;
    align-items: center;
    gap: 12px;
    padding: 6px 3px;
    border-top: 1px solid var(--line);
  }

  strong {
    font-weight: 600;
  }
</style>
