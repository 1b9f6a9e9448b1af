<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { JobId, JobView } from '../api/types';
  import { commands } from '../job/commands';
  import StateBadge from '../job/StateBadge.svelte';
  import { watchJob } from '../job/watch.svelte';
  import { reportingFailure } from '../state/questions.svelte';
  import { t } from '../text';
  import Spinner from '../widgets/Spinner.svelte';

  const CONTROLS = ['pause', 'resume', 'return_home'] as const;
  type Control = (typeof CONTROLS)[number];

  const { id, withControls }: { id: JobId; withControls: boolean } = $props();
  const watched = watchJob(untrack(() => id));
  // Per control, so that a pause which the dock is slow to answer never blocks return-home.
  const pending = new SvelteSet<Control>();

  async function perform(action: Control, job: JobView) {
    if (pending.has(action)) return;
    pending.add(action);
    await reportingFailure(t('job-action-failed', { action }), () => commands[action](job));
    pending.delete(action);
  }
</script>

{#if watched.value}
  {const job = $derived(watched.value)}
  <div class="row">
    <StateBadge state={job.state} />
    <p class="truncate">{job.plan_name} · {job.route_name}</p>
    {#each CONTROLS.filter((action) => withControls && job.actions.includes(action)) as action (action)}
      <button class="button" aria-busy={pending.has(action)} onclick={() => perform(action, job)}>
        {#if pending.has(action)}<Spinner />{/if}{t('job-action', { action })}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    min-height: 48px;
    padding: 8px 8px 8px 12px;
    border-radius: var(--radius);
    background: var(--page);
  }

  p {
    flex: 1;
  }
</style>
