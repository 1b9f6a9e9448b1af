<script lang="ts">
  import { t } from '../text';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import NumberField from '../widgets/NumberField.svelte';
  import type { Draft } from './draft';
  import type { PlanField } from './fields';
  import RowList from './RowList.svelte';
  import TimeSpan from './TimeSpan.svelte';
  import { hoursLater, type TimeWindow } from './timing';

  let { draft = $bindable(), errorAt }: { draft: Draft; errorAt: (field: PlanField) => string | undefined } = $props();
</script>

<div class="stack">
  <FieldGroup label={t('plan-windows')} hint={t('plan-windows-hint')} error={errorAt('trigger.windows')}>
    <RowList
      bind:rows={draft.timing.windows}
      addLabel={t('plan-add-window')}
      removeLabel={(number) => t('plan-remove-window', { number })}
      suggest={(last): TimeWindow => [hoursLater(last?.[1], 1), hoursLater(last?.[1], 3)]}
    >
      {#snippet row([opens, closes], index)}
        <TimeSpan
          labels={[t('plan-window-opens', { number: index + 1 }), t('plan-window-closes', { number: index + 1 })]}
          bind:from={() => opens, (typed) => (draft.timing.windows[index] = [typed, closes])}
          bind:to={() => closes, (typed) => (draft.timing.windows[index] = [opens, typed])}
        />
      {/snippet}
    </RowList>
  </FieldGroup>
  <NumberField label={t('plan-min-battery')} error={errorAt('trigger.min_battery')} bind:value={draft.minBattery} />
  <NumberField
    label={t('plan-min-storage')}
    placeholder={t('optional')}
    error={errorAt('trigger.min_storage_mb')}
    bind:value={draft.minStorageMb}
  />
  <label class="row"><input type="checkbox" bind:checked={draft.againWhenCharged} />{t('plan-again')}</label>
</div>
