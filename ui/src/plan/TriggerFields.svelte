<script lang="ts">
  import { t } from '../text';
  import { dayIn } from '../time/zone';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import ConditionalFields from './ConditionalFields.svelte';
  import DaysFields from './DaysFields.svelte';
  import type { Draft } from './draft';
  import type { PlanField } from './fields';
  import TimedFields from './TimedFields.svelte';
  import { hasTimes } from './timing';

  const KINDS = ['immediate', 'timed', 'conditional', 'on_demand'] as const;

  interface Props {
    draft: Draft;
    zone: string;
    errorAt: (field: PlanField) => string | undefined;
  }

  let { draft = $bindable(), zone, errorAt }: Props = $props();
  const kind = $derived(draft.timing.kind);
</script>

<div class="stack">
  <FieldGroup label={t('plan-trigger')} hint={t('trigger-explained', { kind })} error={errorAt('trigger')}>
    <Segmented
      label={t('plan-trigger')}
      choices={KINDS}
      bind:value={draft.timing.kind}
      nameOf={(kind) => t('trigger-kind', { kind })}
    />
  </FieldGroup>
  {#if hasTimes(kind)}
    <div class="days-and-times">
      <DaysFields bind:draft today={dayIn(Date.now(), zone)} {errorAt} />
      {#if kind === 'timed'}<TimedFields bind:draft {errorAt} />{:else}<ConditionalFields bind:draft {errorAt} />{/if}
    </div>
  {/if}
</div>

<style>
  .days-and-times {
    display: grid;
    grid-template-columns: 232px minmax(0, 1fr);
    gap: 16px;
  }

  @media (width < 1100px) {
    .days-and-times {
      grid-template-columns: 204px minmax(0, 1fr);
      gap: 10px;
    }
  }
</style>
