<script lang="ts">
  import type { Step } from '../api/types';
  import { t } from '../text';
  import StepList from './StepList.svelte';
  import { branchesOf, type StepPhase } from './tree';
  import { blankStep, ICONS, summaryOf, titleOf, typesFor, type StepType } from './types';

  interface Props {
    steps: Step[];
    phase: StepPhase;
    label: string;
    selected: Step | undefined;
    onselect: (step: Step) => void;
    onadd: (list: Step[], step: Step) => void;
  }

  const { steps, label, ...shared }: Props = $props();

  function add(select: HTMLSelectElement) {
    if (select.value) shared.onadd(steps, blankStep(select.value as StepType, shared.phase));
    select.value = '';
  }
</script>

<ol aria-label={label}>
  {#each steps as step, index (step)}
    {const Icon = $derived(ICONS[step.type])}
    <li>
      <button type="button" class="row" aria-current={step === shared.selected} onclick={() => shared.onselect(step)}>
        <span class="soft small">{index + 1}</span><Icon /><strong>{titleOf(step)}</strong>
        <span class="soft small truncate">{summaryOf(step)}</span>
      </button>
      {#each branchesOf(step) as branch, number (number)}
        <div class="branch">
          <p class="soft small truncate">{branch.label}</p>
          <StepList {...branch} {...shared} />
        </div>
      {/each}
    </li>
  {/each}
  <li>
    <select aria-label={t('step-add-to', { list: label })} onchange={(event) => add(event.currentTarget)}>
      <option value="">{t('step-add')}</option>
      {#each typesFor(shared.phase) as type (type)}<option value={type}>{t('step-type', { type })}</option>{/each}
    </select>
  </li>
</ol>

<style>
  button {
    width: 100%;
    padding: 6px 8px;
    border-radius: var(--radius);
    white-space: nowrap;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-current='true'] {
    background: var(--accent-wash);
  }

  strong {
    font-size: 13px;
    font-weight: 560;
  }

  .branch {
    margin: 2px 0 6px 12px;
    padding-inline-start: 10px;
    border-inline-start: 2px solid var(--line);
  }

  select {
    width: 150px;
    height: 28px;
    margin-top: 4px;
    font-size: 13px;
  }
</style>
