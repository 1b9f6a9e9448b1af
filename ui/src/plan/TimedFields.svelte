<script lang="ts">
  import { t } from '../text';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import NumberField from '../widgets/NumberField.svelte';
  import type { Draft } from './draft';
  import type { PlanField } from './fields';
  import RowList from './RowList.svelte';
  import TimeInput from './TimeInput.svelte';
  import TimeSpan from './TimeSpan.svelte';
  import { hoursLater } from './timing';

  let { draft = $bindable(), errorAt }: { draft: Draft; errorAt: (field: PlanField) => string | undefined } = $props();
</script>

<div class="stack">
  {#if draft.every.on}
    <FieldGroup
      label={t('every-span')}
      hint={t('every-hint')}
      error={errorAt('trigger.every') ?? errorAt('trigger.times')}
    >
      <TimeSpan labels={[t('every-from'), t('every-to')]} bind:from={draft.every.from} bind:to={draft.every.to} />
    </FieldGroup>
  {:else}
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
  {/if}
  <label class="row"><input type="checkbox" bind:checked={draft.every.on} />{t('every-on')}</label>
  {#if draft.every.on}<NumberField label={t('every-minutes')} bind:value={draft.every.minutes} />{/if}
  <NumberField
    label={t('plan-late')}
    hint={t('plan-late-hint')}
    placeholder={t('optional')}
    error={errorAt('trigger.may_start_late_min')}
    bind:value={draft.lateMin}
  />
</div>
