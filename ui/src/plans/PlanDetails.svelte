<script lang="ts">
  import type { PlanSummary } from '../api/types';
  import PlanFindings from '../findings/PlanFindings.svelte';
  import CopyDialog from '../plan/CopyDialog.svelte';
  import { describeLimits, describeResume } from '../plan/describe';
  import { openDuplicate, openEdit } from '../plan/opening';
  import { routeOf } from '../routes/format';
  import { docks, may } from '../state/station';
  import { allSteps, stepsOfPlan } from '../steps/tree';
  import { t } from '../text';
  import { formatStamp } from '../time/format';
  import { cancelPlan, startPlan, suspendOrResume } from './commands';
  import LastResult from './LastResult.svelte';
  import NextFlight from './NextFlight.svelte';
  import { offersOf } from './offers';
  import Schedule from './Schedule.svelte';
  import StatusBadge from './StatusBadge.svelte';

  const { summary, onchange }: { summary: PlanSummary; onchange: () => void } = $props();
  const { plan, status } = $derived(summary);
  const offers = $derived(offersOf(summary));
  const steps = $derived(allSteps(stepsOfPlan(plan)).length);
  const facts = $derived([
    { label: t('dock'), lines: [summary.dock_name] },
    { label: t('route'), lines: [routeOf(summary)] },
    {
      label: t('plans-options'),
      lines: [
        t('plans-return-altitude', { metres: plan.rth_altitude }),
        t('positioning', { positioning: plan.positioning }),
        ...(steps > 0 ? [t('steps-open', { count: steps })] : []),
      ],
    },
    { label: t('plan-limits'), lines: describeLimits(plan.limits) },
    { label: t('plan-resume'), lines: plan.auto_resume ? [describeResume(plan.auto_resume, plan.trigger.kind)] : [] },
    { label: t('plans-created'), lines: [formatStamp(plan.created, summary.zone, 'minute')] },
  ]);
  let copying = $state(false);
</script>

<div class="stack summary">
  <p class="status" role="status"><StatusBadge {status} /></p>
  <p>{t('plans-status-explained', { status })}</p>
  {#if status !== 'ended'}<PlanFindings {plan} zone={summary.zone} {onchange} />{/if}
  <div class="row buttons">
    {#if offers.start}<button class="button" onclick={() => startPlan(summary)}>{t('plans-start')}</button>{/if}
    {#if offers.edit}
      <button class="button" onclick={() => openEdit({ kind: 'plan', plan: plan.id })}>{t('plans-edit')}</button>
    {/if}
    {#if offers.suspend}
      <button class="button" onclick={() => suspendOrResume(plan)}>
        {t('plan-switch', { action: plan.suspended ? 'resume' : 'suspend' })}
      </button>
    {/if}
    {#if may('operator')}<button class="button" onclick={() => openDuplicate(plan)}>{t('plans-duplicate')}</button>{/if}
    {#if offers.copyToDocks && docks.value?.some(({ sn }) => sn !== plan.dock)}
      <button class="button" onclick={() => (copying = true)}>{t('copy-open')}</button>
    {/if}
    {#if offers.cancel}<button class="button" onclick={() => cancelPlan(plan)}>{t('plan-cancel')}</button>{/if}
  </div>
</div>
<dl class="facts panel-part">
  <dt>{t('plans-schedule')}</dt>
  <dd><Schedule {plan} /></dd>
  <dt>{t('plans-next')}</dt>
  <dd><NextFlight {summary} /></dd>
  <dt>{t('plans-last')}</dt>
  <dd><LastResult job={summary.last_result} /></dd>
  {#each facts.filter(({ lines }) => lines.length > 0) as { label, lines } (label)}
    <dt>{label}</dt>
    <dd>
      {#each lines as line, index (index)}<p>{line}</p>{/each}
    </dd>
  {/each}
</dl>
{#if copying}<CopyDialog {plan} onclose={() => (copying = false)} />{/if}

<style>
  .summary {
    gap: 12px;
    margin-top: -6px;
  }

  .status {
    font-size: 16px;
  }

  .buttons {
    flex-wrap: wrap;
  }

  dl {
    gap: 8px 16px;
  }
</style>
