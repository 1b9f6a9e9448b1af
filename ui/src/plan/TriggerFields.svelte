<script lang="ts">
  import { t } from '../text';
  import { dayIn } from '../time/zone';
  import Field from '../widgets/Field.svelte';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import DayPicker from './DayPicker.svelte';
  import type { Draft } from './draft';
  import type { PlanField } from './fields';
  import RowList from './RowList.svelte';
  import TimeInput from './TimeInput.svelte';
  import { hoursLater, type TimeWindow } from './timing';

  const KINDS = ['immediate', 'timed', 'conditional'] as const;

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
  {#if kind !== 'immediate'}
    <div class="days-and-times">
      <FieldGroup label={t('plan-days')} hint={t('plan-days-hint')} error={errorAt('trigger.days')}>
        <DayPicker bind:days={draft.timing.days} today={dayIn(Date.now(), zone)} />
      </FieldGroup>
      {#if kind === 'timed'}
        <FieldGroup label={t('plan-times')} hint={t('plan-times-hint')} error={errorAt('trigger.times')}>
          <RowList
            bind:rows={draft.timing.times}
            addLabel={t('plan-add-time')}
            removeLabel={(number) => t('plan-remove-time', { number })}
            suggest={(last) => hoursLater(last, 1)}
          >
            {#snippet row(time, index)}
              <TimeInput
                label={t('plan-time', { number: index + 1 })}
                bind:value={() => time, (typed) => (draft.timing.times[index] = typed)}
              />
            {/snippet}
          </RowList>
        </FieldGroup>
      {:else}
        <FieldGroup label={t('plan-windows')} hint={t('plan-windows-hint')} error={errorAt('trigger.windows')}>
          <RowList
            bind:rows={draft.timing.windows}
            addLabel={t('plan-add-window')}
            removeLabel={(number) => t('plan-remove-window', { number })}
            suggest={(last): TimeWindow => [hoursLater(last?.[1], 1), hoursLater(last?.[1], 3)]}
          >
            {#snippet row([opens, closes], index)}
              <TimeInput
                label={t('plan-window-opens', { number: index + 1 })}
                bind:value={() => opens, (typed) => (draft.timing.windows[index] = [typed, closes])}
              />
              <span aria-hidden="true">–</span>
              <TimeInput
                label={t('plan-window-closes', { number: index + 1 })}
                bind:value={() => closes, (typed) => (draft.timing.windows[index] = [opens, typed])}
              />
            {/snippet}
          </RowList>
        </FieldGroup>
      {/if}
    </div>
  {/if}
  {#if kind === 'conditional'}
    <div class="days-and-times">
      <Field label={t('plan-min-battery')} error={errorAt('trigger.min_battery')}>
        {#snippet children(control)}<input {...control} type="number" bind:value={draft.minBattery} />{/snippet}
      </Field>
      <Field label={t('plan-min-storage')} error={errorAt('trigger.min_storage_mb')}>
        {#snippet children(control)}
          <input {...control} type="number" placeholder={t('optional')} bind:value={draft.minStorageMb} />
        {/snippet}
      </Field>
    </div>
  {/if}
</div>

<style>
  .days-and-times {
    display: grid;
    grid-template-columns: 232px 1fr;
    gap: 16px;
  }
</style>
