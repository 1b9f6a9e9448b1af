<script lang="ts">
  import OctagonAlert from '@lucide/svelte/icons/octagon-alert';
  import { statusOf } from '../job/status';
  import { formatClock } from '../time/format';
  import type { Entry } from './entry';
  import EntryIcon from './EntryIcon.svelte';
  import { flies, spanOf } from './span';
  import { conflictOf, labelled, nameOf, progressOf, summaryOf } from './words';

  interface Props {
    job: Entry;
    /** That of the grid. */
    zone: string;
    selected: boolean;
    /** A shorter job is drawn this long, to leave room for its words. */
    least_ms: number;
  }

  const { job, zone, selected, least_ms }: Props = $props();
  const percent = $derived(job.percent);
  /** A block outranks a conflict, which the summary still names. */
  const conflict = $derived(job.blocked ? undefined : conflictOf(job));
  const summary = $derived(summaryOf(job));

  function shareOf(duration_s: number) {
    const { start, end } = spanOf(job);
    return `${Math.min(100, (100_000 * duration_s) / Math.max(least_ms, end - start))}%`;
  }
</script>

<div
  class={[
    'chip',
    {
      selected,
      window: job.end !== null,
      later: job.later,
      conflict,
      stale: job.stored?.elsewhere?.present === false,
    },
  ]}
  data-entry={job.id}
  data-state={job.suspended ? 'planned' : statusOf(job)}
  role="img"
  aria-label={summary}
  title={summary}
>
  <span class="icon">
    {#if conflict}<OctagonAlert strokeWidth={2.5} />{:else}<EntryIcon {job} />{/if}
  </span>
  <span class="state truncate">{conflict ?? progressOf(job)}</span>
  <time>{labelled(formatClock(job.begin, job.zone, 'minute'), job.begin, job.zone, zone)}</time>
  <span class="name truncate">{nameOf(job)}<span class="dock">{` · ${job.dock_name}`}</span></span>
  {#if flies(job)}
    <span class="pace">
      <span class="pace-flight" style:flex-basis={shareOf(job.pace.flight_s)}></span>
      <span class="pace-recharge" style:flex-basis={shareOf(job.pace.recharge_s)}></span>
    </span>
  {/if}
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

  .later {
    --fill: var(--surface);

    border-style: dotted;
    border-color: var(--tone);
  }

  .conflict {
    --tone: var(--warning);
    --fill: var(--warning-wash);

    border-color: var(--tone);
    border-radius: 0;
  }

  [data-state='blocked'] {
    border-color: var(--tone);
    border-radius: 0;
    outline: 2px solid var(--tone);
    outline-offset: -2px;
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
    white-space: nowrap;
  }

  .name {
    flex: 1;
    font-weight: 560;
  }

  .dock {
    font-weight: 400;
  }

  /* Its station is away, so this is only the last that is known. */
  .stale {
    outline: 2px dotted var(--warning);
    outline-offset: -2px;
  }

  [data-state='canceled'] .name {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .pace {
    position: absolute;
    display: none;
    color: var(--fill-accent);
  }

  .progress {
    position: absolute;
    inset: auto auto 0 0;
    height: 2px;
    background: var(--fill-accent);
  }

  :global(.grid-column-event) .chip {
    padding-left: 6px;

    .pace {
      inset: 0 auto 0 0;
      display: flex;
      flex-direction: column;
      width: 4px;
    }
  }

  :global(.timeline-job) .chip {
    .pace {
      inset: auto 0 0;
      display: flex;
      height: 4px;
    }

    .progress {
      inset: 0 auto auto 0;
    }

    .dock {
      display: none;
    }
  }

  :global(:is(.grid-column-event, .timeline-job)) .chip {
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

  :global(.timeline-shared .timeline-job) .chip {
    display: flex;
    padding-block: 0 2px;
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
