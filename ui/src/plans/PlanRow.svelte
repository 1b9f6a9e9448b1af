<script lang="ts">
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { PlanSummary } from '../api/types';
  import { unaccepted } from '../findings/findings';
  import { openEdit } from '../plan/opening';
  import { routeOf } from '../routes/format';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';
  import { startPlan, suspendOrResume } from './commands';
  import LastResult from './LastResult.svelte';
  import NextFlight from './NextFlight.svelte';
  import { offersOf } from './offers';
  import Schedule from './Schedule.svelte';
  import StatusBadge from './StatusBadge.svelte';

  /** `narrow` leaves out what the panel beside the list shows. */
  const { summary, narrow }: { summary: PlanSummary; narrow: boolean } = $props();
  const { plan, status } = $derived(summary);
  const { id, name } = $derived(plan);
  const offers = $derived(offersOf(summary));
  const findings = $derived(status === 'ended' ? [] : plan.findings);
  const blocking = $derived(unaccepted(findings));
</script>

<tr class={{ open: navigation.plan === id }}>
  <td class="plan">
    <button class="link" aria-expanded={navigation.plan === id} onclick={() => navigation.showPlan(id)}>{name}</button>
    <p class="row small">
      <StatusBadge {status} />
      {#if summary.rehearsal}<span class="soft">{t('plans-rehearsal')}</span>{/if}
      {#if blocking.length > 0}
        <span class="blocking" title={blocking[0]?.message}>{t('plans-findings', { count: blocking.length })}</span>
      {:else if findings.length > 0}
        <span class="soft">{t('plans-findings-accepted', { count: findings.length })}</span>
      {/if}
    </p>
  </td>
  <td class="where">
    <p>{summary.dock_name}</p>
    <p class="soft">{routeOf(summary)}</p>
  </td>
  {#if !narrow}<td class="schedule"><Schedule {plan} brief /></td>{/if}
  <td class="when">
    {#if plan.trigger.kind === 'on_demand' && offers.start && !summary.next_flight}
      <button class="button" aria-label={t('plans-start-named', { name })} onclick={() => startPlan(summary)}>
        {t('plans-start-short')}
      </button>
    {:else}
      <NextFlight {summary} />
    {/if}
  </td>
  <td class="when"><LastResult job={summary.last_result} /></td>
  {#if !narrow}
    <td class="actions">
      <div class="row">
        {#if offers.edit}
          <IconButton
            icon={Pencil}
            label={t('edit-named', { name })}
            onclick={() => openEdit({ kind: 'plan', plan: id })}
          />
        {/if}
        {#if offers.suspend}
          <IconButton
            icon={plan.suspended ? CirclePlay : CirclePause}
            label={t('plans-switch-named', { name, action: plan.suspended ? 'resume' : 'suspend' })}
            onclick={() => suspendOrResume(plan)}
          />
        {/if}
      </div>
    </td>
  {/if}
</tr>

<style>
  tr {
    --control-height: 28px;
  }

  .open {
    background: var(--hover);
  }

  .plan {
    width: 22%;
  }

  .plan > button {
    margin-bottom: 2px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .plan p {
    flex-wrap: wrap;
    gap: 2px 8px;
  }

  .where {
    width: 18%;
  }

  .when {
    width: 14%;
  }

  .blocking {
    color: var(--danger);
    font-weight: 560;
  }

  tr td.actions {
    width: 1%;
    vertical-align: top;
  }

  .actions .row {
    gap: 2px;
  }
</style>
