<script lang="ts">
  import type { JobView } from '../api/types';
  import { livePercent } from '../job/progress';
  import StateIcon from '../job/StateIcon.svelte';
  import { t } from '../text';
  import { formatClock, formatTimes } from '../time/format';

  const { job, zone, selected }: { job: JobView; zone: string; selected: boolean } = $props();
  const percent = $derived(livePercent(job));
  const state = $derived(t('job-state', { state: job.state }));
  const summary = $derived(
    t('calendar-job-summary', { plan: job.plan_name, dock: job.dock_name, time: formatTimes(job, zone), state }),
  );
</script>

<div
  class={['chip', { selected, window: job.end !== null }]}
  data-state={job.state}
  role="img"
  aria-label={summary}
  title={summary}
>
  <span class="icon"><StateIcon state={job.state} /></span>
  <span class="state truncate">{percent === null ? state : t('job-state-percent', { state, percent })}</span>
  <time>{formatClock(job.begin, zone, 'minute')}</time>
  <span class="name truncate">{job.plan_name}<span class="dock">{` · ${job.dock_name}`}</span></span>
  {#if percent !== null}<span class="progress" style:width="{percent}%"></span>{/if}
</div>

<style>
  .chip {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0 4px;
    height: 20px;
    padding: 0 5px 0 4px;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--tone) 40%, var(--fill));
    border-radius: 5px;
    background: var(--fill);
    color: var(--fill-ink);
    font-size: var(--small);
    line-height: 16px;
    container-type: inline-size;
  }

  .chip:hover {
    border-color: var(--tone);
  }

  .window {
    border-style: dashed;
    border-color: var(--tone);
  }

  .selected {
    box-shadow:
      0 0 0 1px var(--surface),
      0 0 0 3px var(--ink);
  }

  .icon {
    display: flex;
    color: var(--fill-accent);
  }

  .state {
    flex: none;
    order: 1;
    color: var(--fill-accent);
    font-size: 11px;
    font-weight: 650;
  }

  time {
    font-size: 11px;
  }

  .name {
    flex: 1;
    font-weight: 560;
  }

  .dock {
    font-weight: 400;
  }

  [data-state='canceled'] .name {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .progress {
    position: absolute;
    inset: auto auto 0 0;
    height: 2px;
    background: var(--fill-accent);
  }

  :global(.grid-column-event) .chip {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: auto minmax(0, auto) 1fr;
    align-content: start;
    height: auto;
    padding-top: 1px;

    .state {
      order: 0;
    }

    time {
      justify-self: end;
    }

    .name {
      grid-area: 2 / 1 / auto / -1;
    }
  }

  @container (width < 150px) {
    :global(.grid-row-event) time {
      display: none;
    }
  }

  @container (width < 118px) {
    time,
    .dock {
      display: none;
    }
  }

  /* Side by side in a week, the state's word needs a line of its own. */
  @container (width < 76px) {
    :global(.grid-column-event) .chip .state {
      grid-area: 2 / 1 / auto / -1;
      margin-inline: -2px -4px;
      font-size: 10px;
      letter-spacing: -0.02em;
    }

    :global(.grid-column-event) .chip .name {
      grid-area: 1 / 2 / auto / -1;
      margin-inline: -2px -4px;
      font-size: 11px;
    }
  }
</style>
