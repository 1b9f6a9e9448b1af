<script lang="ts">
  import CalendarSync from '@lucide/svelte/icons/calendar-sync';
  import type { Serial } from '../api/types';
  import { may } from '../state/station';
  import { t } from '../text';

  interface Props {
    /** The lost day to start from, such as `2027-03-01`. */
    day: string;
    zone: string;
    docks?: Serial[];
  }

  const { day, zone, docks }: Props = $props();
  let open = $state(false);
</script>

{#if may('operator')}
  <button type="button" class="button" title={t('replan-title')} onclick={() => (open = true)}>
    <CalendarSync />{t('replan-open')}
  </button>
{/if}
{#if open}
  {#await import('./ReplanDialog.svelte') then { default: ReplanDialog }}
    <ReplanDialog {day} {zone} {docks} onclose={() => (open = false)} />
  {/await}
{/if}
