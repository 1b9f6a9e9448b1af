<script lang="ts">
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import { t } from '../text';
  import { normalTime, splitTime, SUN_EVENTS } from './timing';

  interface Props {
    value: string;
    label: string;
    /** Offers no sunrise, noon or sunset. */
    clockOnly?: boolean;
  }

  let { value = $bindable(), label, clockOnly }: Props = $props();
  const { sun, rest } = $derived(clockOnly ? { sun: undefined, rest: value } : splitTime(value));
  let lastClock = '';

  function measureFrom(event: string) {
    if (!sun) lastClock = value;
    value = event ? event + (sun ? rest : '') : lastClock;
  }
</script>

<span class={['time', { sun }]}>
  {#if !clockOnly}
    <span class="anchor">
      <select
        aria-label={t('time-anchor', { label })}
        title={t('time-anchor-hint')}
        bind:value={() => sun ?? '', measureFrom}
      >
        <option value="">{t('time-anchor-name', { sun: 'clock' })}</option>
        {#each SUN_EVENTS as sun (sun)}<option value={sun}>{t('time-anchor-name', { sun })}</option>{/each}
      </select>
      {#if !sun}<SunMoon />{/if}
    </span>
  {/if}
  <!-- WebKit's own time field has no optional seconds, and shows grey digits when it is empty. -->
  <input
    aria-label={sun ? t('time-offset', { label }) : label}
    placeholder={sun ? t('time-offset-placeholder') : t('time-placeholder')}
    spellcheck="false"
    bind:value={() => rest, (typed) => (value = (sun ?? '') + typed)}
    onblur={() => (value = normalTime(value))}
  />
</span>

<style>
  .time {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .time input[aria-label][placeholder] {
    padding: 0 2px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .time .anchor + input[aria-label] {
    margin-inline-start: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  .anchor {
    position: relative;
    flex: 0 0 26px;
    min-width: 0;
  }

  .sun .anchor {
    flex-basis: 114px;
  }

  .anchor select {
    display: block;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  .time:not(.sun) select {
    padding: 0;
    background-image: none;
    color: transparent;
  }

  option {
    color: var(--ink);
  }

  .anchor :global(svg) {
    position: absolute;
    inset: 0;
    margin: auto;
    color: var(--ink-soft);
    pointer-events: none;
  }
</style>
