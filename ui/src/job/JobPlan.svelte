<script lang="ts">
  import { call } from '../api/call';
  import type { JobView, PlanView } from '../api/types';
  import CopyDialog from '../plan/CopyDialog.svelte';
  import { hasTimes } from '../plan/timing';
  import { limitsInWords, resumeInWords, triggerInWords } from '../plan/words';
  import { navigation } from '../state/navigation.svelte';
  import { reportingFailure } from '../state/questions.svelte';
  import { docks } from '../state/station';
  import { t } from '../text';
  import { formatDateTime } from '../time/format';
  import Callout from '../widgets/Callout.svelte';
  import { cancelFollowing, cancelPlan, suspendOrResume } from './commands';
  import { isWaiting } from './progress';
  import { hasOtherJobs } from './scopes';

  const { job, plan, onchange }: { job: JobView; plan: PlanView; onchange: () => void } = $props();
  let copying = $state(false);
  const isScheduled = $derived(hasTimes(plan.trigger.kind));
  const action = $derived(plan.suspended ? 'resume' : 'suspend');
  const facts = $derived([
    { label: t('plan-trigger'), lines: triggerInWords(plan.trigger) },
    { label: t('plan-ends'), lines: plan.ends ? [formatDateTime(plan.ends, job.zone)] : [] },
    { label: t('plan-limits'), lines: limitsInWords(plan.limits) },
    {
      label: t('plan-dock-limits'),
      lines: limitsInWords(docks.value?.find(({ sn }) => sn === plan.dock)?.limits ?? {}),
    },
    { label: t('plan-resume'), lines: plan.auto_resume ? [resumeInWords(plan.auto_resume, plan.trigger.kind)] : [] },
  ]);

  const perform = (failure: string, work: () => Promise<void>) => reportingFailure(failure, work).then(onchange);

  /** Resuming brings a suspended job back as a new one, and the panel follows it. */
  async function switchOver() {
    const { id, suspended } = job;
    await suspendOrResume(plan);
    const successor = suspended && (await call('GetJob', { id })).followed_by;
    if (successor && navigation.job === id) navigation.job = successor;
  }
</script>

<section class="panel-part stack" aria-label={t('job-plan')}>
  <h3>{t('job-plan')}</h3>
  {#if plan.suspended}<Callout tone="warning" text={t('plan-is-suspended')} />{/if}
  <dl class="facts">
    {#each facts.filter(({ lines }) => lines.length > 0) as { label, lines } (label)}
      <dt>{label}</dt>
      <dd>
        {#each lines as line, index (index)}<p>{line}</p>{/each}
      </dd>
    {/each}
  </dl>
  <div class="row">
    {#if isScheduled && (plan.suspended || plan.endless || plan.future_jobs > 0)}
      <button class="button" onclick={() => perform(t('plan-switch-failed', { action }), switchOver)}>
        {t('plan-switch', { action })}
      </button>
    {/if}
    {#if isScheduled && docks.value?.some(({ sn }) => sn !== plan.dock)}
      <button class="button" onclick={() => (copying = true)}>{t('copy-open')}</button>
    {/if}
    {#if isWaiting(job) && hasOtherJobs(job, plan)}
      <button class="button" onclick={() => perform(t('plan-cancel-failed'), () => cancelFollowing(job))}>
        {t('plan-cancel-following')}
      </button>
    {/if}
    {#if plan.suspended || hasOtherJobs(job, plan)}
      <button class="button" onclick={() => perform(t('plan-cancel-failed'), () => cancelPlan(plan))}>
        {t('plan-cancel')}
      </button>
    {/if}
  </div>
</section>
{#if copying}<CopyDialog {plan} onclose={() => (copying = false)} />{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
