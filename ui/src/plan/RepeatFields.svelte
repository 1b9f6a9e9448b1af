<script lang="ts">
  import { t } from '../text';
  import { weekdayName } from '../time/format';
  import Field from '../widgets/Field.svelte';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import NumberField from '../widgets/NumberField.svelte';
  import DayField from './DayField.svelte';
  import { WEEKDAYS } from './days';
  import { repeatErrorOf, ORDINALS, type RepeatDraft, type RepeatError } from './repeat';
  import WeekdayPicker from './WeekdayPicker.svelte';

  const MONTHLY = ['day', 'last_day', 'weekday'] as const;
  const ENDS = ['never', 'until', 'count'] as const;
  const SHORTEST_MONTH = 28;

  let { repeat = $bindable(), error }: { repeat: RepeatDraft; error: string | undefined } = $props();
  const { frequency } = $derived(repeat);
  const errorAt = (invalid: RepeatError) =>
    repeatErrorOf(repeat) === invalid ? t('repeat-error', { invalid }) : undefined;
</script>

{#if frequency === 'other'}
  <div>
    <p><code>{repeat.stored?.repeat.rrule}</code></p>
    <p class="soft small">{t('repeat-other-hint')}</p>
  </div>
  <DayField label={t('repeat-from')} error={errorAt('from') ?? error} bind:value={repeat.from} />
{:else}
  <div class="pair">
    <DayField label={t('repeat-from')} error={errorAt('from') ?? error} bind:value={repeat.from} />
    <NumberField label={t('repeat-interval', { frequency })} error={errorAt('interval')} bind:value={repeat.interval} />
  </div>
  {#if frequency === 'weekly'}
    <FieldGroup label={t('repeat-weekdays')} error={errorAt('weekdays')}>
      <WeekdayPicker bind:weekdays={repeat.weekdays} />
    </FieldGroup>
  {:else if frequency === 'monthly'}
    <Field label={t('repeat-monthly')}>
      {#snippet children(control)}
        <select {...control} bind:value={repeat.monthly}>
          {#each MONTHLY as monthly (monthly)}<option value={monthly}>
              {t('repeat-monthly-by', { monthly })}
            </option>{/each}
        </select>
      {/snippet}
    </Field>
    {#if repeat.monthly === 'day'}
      <NumberField
        label={t('repeat-month-day')}
        hint={(repeat.monthDay ?? 0) > SHORTEST_MONTH ? t('repeat-month-day-hint') : undefined}
        error={errorAt('monthDay')}
        bind:value={repeat.monthDay}
      />
    {:else if repeat.monthly === 'weekday'}
      <div class="pair">
        <select aria-label={t('repeat-which')} bind:value={repeat.ordinal}>
          {#each ORDINALS as ordinal (ordinal)}<option value={ordinal}>
              {t('repeat-ordinal', { ordinal })}
            </option>{/each}
        </select>
        <select aria-label={t('repeat-weekday')} bind:value={repeat.weekday}>
          {#each WEEKDAYS as day (day)}<option value={day}>{weekdayName(day, 'long')}</option>{/each}
        </select>
      </div>
    {/if}
  {/if}
  <div class="pair">
    <Field label={t('repeat-end')}>
      {#snippet children(control)}
        <select {...control} bind:value={repeat.end}>
          {#each ENDS as end (end)}<option value={end}>{t('repeat-end-by', { end })}</option>{/each}
        </select>
      {/snippet}
    </Field>
    {#if repeat.end === 'until'}
      <DayField label={t('repeat-until')} error={errorAt('until')} bind:value={repeat.until} />
    {:else if repeat.end === 'count'}
      <NumberField label={t('repeat-count')} error={errorAt('count')} bind:value={repeat.count} />
    {/if}
  </div>
{/if}

<style>
  .pair {
    gap: 8px;
  }
</style>
