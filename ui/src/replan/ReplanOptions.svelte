<script lang="ts">
  import type { ApiError } from '../api/types';
  import ChoiceMenu from '../calendar/ChoiceMenu.svelte';
  import DayField from '../plan/DayField.svelte';
  import { readClock } from '../plan/timing';
  import { docks } from '../state/station';
  import { t } from '../text';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import TextField from '../widgets/TextField.svelte';
  import type { Choices, DayAndTime } from './choices';

  let { choices = $bindable(), refusal }: { choices: Choices; refusal?: ApiError } = $props();
  const id = $props.id();
  const offered = $derived((docks.value ?? []).map(({ sn, name }) => ({ value: sn, name })));
  const firstDock = $derived(offered.find(({ value }) => value === choices.docks[0]));

  const errorAt = (field: string) => (refusal?.field === field ? refusal.message : undefined);
  const timeError = ({ time }: DayAndTime) => (readClock(time) ? undefined : t('time-unreadable'));
</script>

<div class="pair">
  <DayField label={t('replan-first-day')} error={errorAt('from')} bind:value={choices.firstDay} />
  <DayField label={t('replan-last-day')} error={errorAt('to')} bind:value={choices.lastDay} />
</div>
{#if offered.length > 1}
  <FieldGroup label={t('replan-docks')}>
    <ChoiceMenu
      label={t('replan-docks')}
      summary={t('calendar-docks-chosen', { count: choices.docks.length, name: firstDock?.name ?? '' })}
      choices={offered}
      bind:chosen={choices.docks}
    />
  </FieldGroup>
{/if}
<div class="pair">
  <DayField label={t('replan-from-day')} error={errorAt('place_from')} bind:value={choices.from.day} />
  <TextField
    label={t('replan-from-time')}
    placeholder={t('time-placeholder')}
    error={timeError(choices.from)}
    bind:value={choices.from.time}
  />
</div>
<div class="pair">
  <DayField label={t('replan-until-day')} error={errorAt('place_to')} bind:value={choices.until.day} />
  <TextField
    label={t('replan-until-time')}
    placeholder={t('time-placeholder')}
    error={timeError(choices.until)}
    bind:value={choices.until.time}
  />
</div>
<div>
  <label class="row">
    <input type="checkbox" aria-describedby={id} bind:checked={choices.usualHours} />{t('replan-usual-hours')}
  </label>
  <p {id} class="soft small">{t('replan-usual-hours-hint')}</p>
</div>
