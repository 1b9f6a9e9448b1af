<script lang="ts">
  import { weekdayName } from '../time/format';
  import { WEEKDAYS } from './days';

  let { weekdays = $bindable() }: { weekdays: number[] } = $props();

  function toggle(day: number) {
    weekdays = weekdays.includes(day) ? weekdays.filter((other) => other !== day) : [...weekdays, day];
  }
</script>

<div>
  {#each WEEKDAYS as day (day)}
    <button
      type="button"
      class={['button', { primary: weekdays.includes(day) }]}
      aria-label={weekdayName(day, 'long')}
      aria-pressed={weekdays.includes(day)}
      title={weekdayName(day, 'long')}
      onclick={() => toggle(day)}
    >
      {weekdayName(day, 'narrow')}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 3px;
  }

  .button {
    padding: 0;
  }
</style>
