<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { JobView } from '../api/types';
  import { ask, reportingFailure } from '../state/questions.svelte';
  import { reloadEvery, reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Loaded from '../widgets/Loaded.svelte';
  import StepProgress from './StepProgress.svelte';
  import { PHASES } from './tree';

  const ASK_AGAIN_MS = 2000;

  const { job }: { job: JobView } = $props();
  const id = untrack(() => job.id);
  const steps = new Resource(() => call('GetSteps', { id }));

  // Another station's steps announce no change.
  const isElsewhere = $derived(job.elsewhere?.present);
  $effect(() => (isElsewhere ? reloadEvery(steps, ASK_AGAIN_MS) : undefined));

  $effect(() =>
    reloadOn(steps, (event) => event.kind === 'steps' && (event.jobs.length === 0 || event.jobs.includes(id))),
  );

  const cancel = () =>
    reportingFailure(t('steps-cancel-failed'), async () => {
      const question = {
        title: t('steps-cancel-title'),
        paragraphs: [t('steps-cancel-text')],
        action: t('steps-cancel'),
      };
      if (await ask(question)) await call('CancelSteps', { id });
    });
</script>

<section class="panel-part stack" aria-label={t('steps')}>
  <Loaded resource={steps}>
    {#snippet children(all)}
      {#each PHASES.filter((phase) => all[phase].length > 0) as phase (phase)}
        <h3>{t('steps-phase', { phase })}</h3>
        <StepProgress {job} steps={all[phase]} at={phase} progress={all.progress} />
      {/each}
      {#if all.can_cancel}<div><button class="button" onclick={cancel}>{t('steps-cancel')}</button></div>{/if}
    {/snippet}
  </Loaded>
</section>
