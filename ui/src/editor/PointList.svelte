<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { tick } from 'svelte';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';
  import { actionIcons } from './actions';
  import type { Draft } from './draft.svelte';
  import { formatPlace, shifted } from './places';

  const PAGE_SIZE = 100;
  const NUDGE_M = 1;
  const STEPS: Record<string, [east: number, north: number]> = {
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
  };

  const { draft }: { draft: Draft } = $props();
  const path = $derived(draft.design.path);
  const first = $derived(Math.floor((draft.selected ?? 0) / PAGE_SIZE) * PAGE_SIZE);
  const shown = $derived(draft.points.slice(first, first + PAGE_SIZE));
  let list: HTMLElement;

  const selectedRow = () => list.querySelector<HTMLElement>('[aria-current=true]');

  $effect(() => {
    if (draft.selected !== undefined) selectedRow()?.scrollIntoView({ block: 'nearest' });
  });

  async function handleKey(event: KeyboardEvent, index: number) {
    const [step, point] = [STEPS[event.key], draft.points[index]];
    if (event.key === 'Delete') draft.remove(index);
    else if (!step || !point) return;
    else if (event.shiftKey) draft.move(index, shifted(point, step[0] * NUDGE_M, step[1] * NUDGE_M));
    else if (event.altKey) draft.reorder(index, index - step[1]);
    else draft.selected = index - step[1];
    event.preventDefault();
    await tick();
    selectedRow()?.focus();
  }
</script>

<ol bind:this={list} aria-label={t('editor-points', { kind: path.kind })}>
  {#each shown as point, offset (first + offset)}
    {const index = $derived(first + offset)}
    {const waypoint = $derived(path.kind === 'waypoints' ? path.waypoints[index] : undefined)}
    <li>
      <button
        class="row"
        aria-current={index === draft.selected}
        tabindex={index === (draft.selected ?? 0) ? 0 : -1}
        onclick={() => (draft.selected = index)}
        onkeydown={(event) => handleKey(event, index)}
      >
        <span class="number">{index + 1}</span>
        {#if waypoint}
          <span>{t('metres', { metres: waypoint.height_m })}</span>
          <span class="soft">{t('metres-per-second', { speed: waypoint.speed_mps })}</span>
          <span class="icons row push soft">
            {#each new Set(waypoint.actions.map(({ kind }) => kind)) as kind (kind)}
              {const Icon = $derived(actionIcons[kind])}
              <Icon />
            {/each}
          </span>
        {:else}<span class="truncate">{formatPlace(point)}</span>{/if}
      </button>
    </li>
  {:else}
    <li class="none soft small">{t('editor-points-none', { kind: path.kind })}</li>
  {/each}
</ol>
{#if draft.points.length > PAGE_SIZE}
  <div class="pages row small">
    <IconButton
      icon={ChevronLeft}
      label={t('page-previous')}
      disabled={first === 0}
      onclick={() => (draft.selected = first - PAGE_SIZE)}
    />
    {t('waypoint-range', { first: first + 1, last: first + shown.length })}
    <IconButton
      icon={ChevronRight}
      label={t('page-next')}
      disabled={first + PAGE_SIZE >= draft.points.length}
      onclick={() => (draft.selected = first + PAGE_SIZE)}
    />
  </div>
{/if}

<style>
  ol {
    flex: 1;
    min-height: 68px;
    padding: 2px 6px;
    overflow: hidden auto;
  }

  button {
    width: 100%;
    height: 32px;
    padding: 0 6px;
    border-radius: var(--radius);
    outline-offset: -2px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-current='true'] {
    background: var(--accent-wash);
  }

  .number {
    flex: none;
    min-width: 20px;
    padding: 0 4px;
    border-radius: 10px;
    background: var(--neutral-wash);
    font-size: 11px;
    font-weight: 650;
    line-height: 20px;
    text-align: center;
  }

  [aria-current='true'] .number {
    background: var(--accent);
    color: var(--on-solid);
  }

  .icons {
    gap: 3px;
    font-size: 12px;
  }

  .none {
    padding: 6px;
  }

  .pages {
    justify-content: space-between;
    padding: 0 6px;
  }
</style>
