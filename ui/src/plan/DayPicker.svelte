<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { tick, untrack } from 'svelte';
  import { Temporal } from 'temporal-polyfill';
  import { t } from '../text';
  import { formatDay, monthName, weekdayName } from '../time/format';
  import { addDays, daysBetween } from '../time/zone';
  import IconButton from '../widgets/IconButton.svelte';

  const KEY_STEPS: Record<string, Temporal.DurationLike> = {
    ArrowLeft: { days: -1 },
    ArrowRight: { days: 1 },
    ArrowUp: { days: -7 },
    ArrowDown: { days: 7 },
    PageUp: { months: -1 },
    PageDown: { months: 1 },
  };

  let { days = $bindable(), today }: { days: string[]; today: string } = $props();
  /** The one day that Tab reaches; arrow keys move it. */
  let cursor = $state(untrack(() => days[0] ?? today));
  let month = $state(untrack(() => cursor.slice(0, 7)));
  let lastPicked = untrack(() => days[0]);
  let grid: HTMLElement;

  const shownDays = $derived.by(() => {
    const first = Temporal.PlainDate.from(`${month}-01`);
    const monday = first.subtract({ days: first.dayOfWeek - 1 }).toString();
    return daysBetween(monday, addDays(monday, 41));
  });

  function move(step: Temporal.DurationLike) {
    cursor = Temporal.PlainDate.from(cursor).add(step).toString();
    month = cursor.slice(0, 7);
  }

  function turn(months: number) {
    cursor = `${month}-01`;
    move({ months });
  }

  async function moveByKey(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    move(step);
    await tick();
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function pick(day: string, asRange: boolean) {
    if (asRange && lastPicked) days = [...new Set([...days, ...daysBetween(lastPicked, day)])];
    else days = days.includes(day) ? days.filter((other) => other !== day) : [...days, day];
    lastPicked = cursor = day;
  }
</script>

<div class="picker">
  <div class="row">
    <IconButton icon={ChevronLeft} label={t('days-previous-month')} onclick={() => turn(-1)} />
    <strong aria-live="polite">{monthName(month)}</strong>
    <IconButton icon={ChevronRight} label={t('days-next-month')} onclick={() => turn(1)} />
  </div>
  <div class="days" bind:this={grid}>
    {#each shownDays.slice(0, 7) as day (day)}
      <span class="soft small" aria-hidden="true">{weekdayName(new Date(day).getUTCDay(), 'narrow')}</span>
    {/each}
    {#each shownDays as day (day)}
      <button
        type="button"
        class={{ faint: day < today || !day.startsWith(month), past: day < today }}
        value={day}
        tabindex={day === cursor ? 0 : -1}
        aria-label="{Number(day.slice(8))}, {formatDay(day)}"
        aria-pressed={days.includes(day)}
        aria-current={day === today ? 'date' : undefined}
        onclick={(event) => pick(day, event.shiftKey)}
        onkeydown={moveByKey}
      >
        {Number(day.slice(8))}
      </button>
    {/each}
  </div>
  <div class="row small count">
    <span>{t('days-chosen', { count: days.length })}</span>
    <button type="button" class="link" disabled={days.length === 0} onclick={() => (days = [])}>
      {t('days-clear')}
    </button>
  </div>
</div>

<style>
  .picker {
    --control-height: 28px;

    padding: 4px 6px 6px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-size: 13px;
  }

  .row {
    justify-content: space-between;
  }

  strong {
    font-weight: 600;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 2px;
    text-align: center;
  }

  .days button {
    height: 26px;
    border-radius: 5px;
    font-variant-numeric: tabular-nums;
    font-weight: 540;
    text-align: center;

    &:hover {
      background: var(--hover);
    }

    &.faint {
      color: var(--ink-soft);
      font-weight: 400;
    }

    &.past {
      color: var(--ink-soft);
    }

    &[aria-current] {
      box-shadow: inset 0 0 0 1px var(--accent);
    }

    &[aria-pressed='true'] {
      background: var(--accent);
      color: var(--on-solid);
      font-weight: 650;
    }
  }

  .count {
    padding: 6px 6px 0;
  }
</style>
