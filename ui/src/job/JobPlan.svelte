<script lang="ts">
  import { call } from '../api/call';
  import type { JobView, PlanView } from '../api/types';
  import CopyDialog from '../plan/CopyDialog.svelte';
  import { describeLimits, describeResume } from '../plan/describe';
  import { hasTimes } from '../plan/timing';
  import { cancelFollowing, cancelPlan, suspendOrResume } from '../plans/commands';
  import Schedule from '../plans/Schedule.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { docks, may } from '../state/station';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import { hasOtherJobs, isAhead } from './scopes';

  const { job, plan, onchange }: { job: JobView; plan: PlanView; onchange: () => void } = $props();
  let copying = $state(false);
  const isScheduled = $derived(hasTimes(plan.trigger.kind));
  const action = $derived(plan.suspended ? 'resume' : 'suspend');
  const facts = $derived([
    { label: t('plan-limits'), lines: describeLimits(plan.limits) },
    {
      label: t('plan-dock-limits'),
      lines: describeLimits(docks.value?.find(({ sn }) => sn === plan.dock)?.limits ?? {}),
    },
    { label: t('plan-resume'), lines: plan.auto_resume ? [describeResume(plan.auto_resume, plan.trigger.kind)] : [] },
  ]);

  /** A job that its dock already had is resumed as a new one, and the panel follows it. */
  async function switchOver() {
    const { id, suspended } = job;
    await suspendOrResume(plan);
    onchange();
    const successor = suspended && (await call('GetJob', { id }).catch(() => undefined))?.followed_by;
    if (successor && navigation.job === id) navigation.job = successor;
  }
</script>

<section class="panel-part stack" aria-label={t('job-plan')}>
  <h3>{t('job-plan')}</h3>
  {#if plan.suspended}<Callout tone="warning" text={t('plan-is-suspended')} />{/if}
  <dl class="facts">
    <dt>{t('plan-trigger')}</dt>
    <dd><Schedule {plan} /></dd>
    {#each facts.filter(({ lines }) => lines.length > 0) as { label, lines } (label)}
      <dt>{label}</dt>
      <dd>
        {#each lines as line, index (index)}<p>{line}</p>{/each}
      </dd>
    {/each}
  </dl>
  <div class="row">
    {#if may('operator')}
      {#if isScheduled && (plan.suspended || plan.endless || plan.future_jobs > 0)}
        <button class="button" onclick={switchOver}>
          {t('plan-switch', { action })}
        </button>
      {/if}
      {#if isScheduled && docks.value?.some(({ sn }) => sn !== plan.dock)}
        <button class="button" onclick={() => (copying = true)}>{t('copy-open')}</button>
      {/if}
      {#if isAhead(job) && hasOtherJobs(job, plan)}
        <button class="button" onclick={() => cancelFollowing(job).then(onchange)}>
          {t('plan-cancel-following')}
        </button>
      {/if}
      {#if plan.suspended || hasOtherJobs(job, plan)}
        <button class="button" onclick={() => cancelPlan(plan).then(onchange)}>
          {t('plan-cancel')}
        </button>
      {/if}
    {/if}
    <button class="button" onclick={() => navigation.showPlan(plan.id)}>{t('plans-open')}</button>
  </div>
</section>
{#if copying}<CopyDialog {plan} onclose={() => (copying = false)} />{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
