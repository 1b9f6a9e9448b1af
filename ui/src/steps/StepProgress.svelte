<script lang="ts">
  import { call } from '../api/call';
  import type { JobState, JobView, Step, StepState, StepView } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { ask, reportingFailure } from '../state/questions.svelte';
  import { t } from '../text';
  import { formatDateTime } from '../time/format';
  import { answering } from './approvals.svelte';
  import StepProgress from './StepProgress.svelte';
  import StepRecord from './StepRecord.svelte';
  import { branchesOf } from './tree';
  import { ICONS, summaryOf, titleOf } from './types';

  /** The job state whose colours each step state borrows. */
  const TONES: Partial<Record<StepState, JobState>> = {
    queued: 'prepared',
    running: 'prepared',
    waiting: 'prepared',
    branching: 'prepared',
    retrying: 'partial',
    succeeded: 'succeeded',
    failed: 'failed',
    stopped: 'partial',
  };

  const { job, steps, at, progress }: { job: JobView; steps: Step[]; at: string; progress: StepView[] } = $props();

  const outputOf = (record: StepView | undefined) => (record?.output ?? {}) as { job?: string; by?: string };

  const retry = (step: Step, address: string) =>
    reportingFailure(t('step-retry-failed'), async () => {
      const question = { title: t('step-retry-title'), paragraphs: [t('step-retry-flight')], action: t('step-retry') };
      if (step.type !== 'fly' || (await ask(question))) await call('RetryStep', { id: job.id, step: address });
    });
</script>

<ol>
  {#each steps as step, index (index)}
    {const address = $derived(`${at}.${index + 1}`)}
    {const record = $derived(progress.find((record) => record.step === address))}
    {const state = $derived(record?.state ?? 'ahead')}
    {const Icon = $derived(ICONS[step.type])}
    {const output = $derived(outputOf(record))}
    <li>
      <div class="row">
        <Icon /><strong class="truncate">{titleOf(step)}</strong>
        <span class="state push small" data-state={TONES[state] ?? 'canceled'}>{t('step-state', { state })}</span>
      </div>
      <div class="more">
        <p class="soft small truncate">{summaryOf(step, record?.input)}</p>
        {#if record?.problem}<p>{record.problem}</p>{/if}
        {#if record?.due}<p>{t('step-due', { state, when: formatDateTime(record.due, job.zone) })}</p>{/if}
        {#if step.type === 'approval' && state === 'succeeded'}<p>{t('step-approved', { by: output.by ?? '' })}</p>{/if}
        {#if step.type === 'fly' && output.job}
          <button class="link" onclick={() => (navigation.job = output.job)}>{t('step-flight')}</button>
        {/if}
        {#if record?.started && record.attempts > 0}
          <details>
            <summary class="soft small">
              {t('step-attempts', { count: record.attempts, when: formatDateTime(record.started, job.zone) })}
            </summary>
            <StepRecord {record} />
          </details>
        {/if}
        {#if step.type === 'approval' && state === 'waiting'}
          <button class="button primary" onclick={() => answering.open(job.id, address)}>{t('approval-answer')}</button>
        {/if}
        {#if record?.can_retry}<button class="button" onclick={() => retry(step, address)}>
            {t('step-retry')}
          </button>{/if}
      </div>
      {#each branchesOf(step) as branch, number (number)}
        {#if branch.steps.length > 0}
          <div class="branch">
            <p class="soft small truncate">{branch.label}</p>
            <StepProgress {job} steps={branch.steps} at="{address}.{number + 1}" {progress} />
          </div>
        {/if}
      {/each}
    </li>
  {/each}
</ol>

<style>
  li + li {
    margin-top: 10px;
  }

  strong {
    font-weight: 560;
  }

  .state {
    flex: none;
    padding: 0 8px;
    border-radius: 9px;
    background: var(--fill);
    color: var(--fill-ink);
    font-weight: 600;
  }

  .more {
    padding-inline-start: 24px;
    overflow-wrap: anywhere;
  }

  .button {
    margin-top: 6px;
  }

  summary {
    cursor: pointer;
  }

  .branch {
    margin: 6px 0 0 7px;
    padding-inline-start: 12px;
    border-inline-start: 2px solid var(--line);
  }
</style>
