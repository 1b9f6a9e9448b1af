<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Ban from '@lucide/svelte/icons/ban';
  import CalendarX from '@lucide/svelte/icons/calendar-x';
  import ClipboardCheck from '@lucide/svelte/icons/clipboard-check';
  import House from '@lucide/svelte/icons/house';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { SvelteSet } from 'svelte/reactivity';
  import type { JobAction, JobView, PlanView } from '../api/types';
  import { reportingFailure } from '../state/questions.svelte';
  import { t } from '../text';
  import Spinner from '../widgets/Spinner.svelte';
  import { cancelPlan, commands } from './commands';
  import SettleDialog from './SettleDialog.svelte';

  const icons: Record<JobAction, LucideIcon> = {
    cancel: Ban,
    pause: Pause,
    resume: Play,
    return_home: House,
    settle: ClipboardCheck,
    fly_again: RotateCcw,
  };

  const { job, plan }: { job: JobView; plan: PlanView | undefined } = $props();
  // Per action, so that a pause which the dock is slow to answer never blocks return-home.
  const pending = new SvelteSet<JobAction>();
  let settling = $state(false);
  const otherFutureJobs = $derived((plan?.future_jobs ?? 0) - (job.actions.includes('cancel') ? 1 : 0));

  async function perform(action: JobAction) {
    if (action === 'settle') {
      settling = true;
    } else if (!pending.has(action)) {
      pending.add(action);
      await reportingFailure(t('job-action-failed', { action }), () => commands[action](job));
      pending.delete(action);
    }
  }
</script>

<div class="row">
  {#each job.actions as action (action)}
    {const Icon = $derived(icons[action])}
    <button class="button" aria-busy={pending.has(action)} onclick={() => perform(action)}>
      {#if pending.has(action)}<Spinner />{:else}<Icon />{/if}
      {t('job-action', { action })}
    </button>
  {/each}
  {#if plan && otherFutureJobs > 0}
    <button class="button" onclick={() => reportingFailure(t('plan-cancel-failed'), () => cancelPlan(plan))}>
      <CalendarX />{t('plan-cancel')}
    </button>
  {/if}
</div>
{#if settling}<SettleDialog {job} onclose={() => (settling = false)} />{/if}

<style>
  div {
    flex-wrap: wrap;
  }
</style>
