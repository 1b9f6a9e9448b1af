<script lang="ts">
  import type { Conflict, Slot } from '../api/types';
  import { t } from '../text';
  import { formatDate, formatTimes } from '../time/format';

  const PAGE_SIZE = 100;

  interface Props {
    slots: Slot[];
    zone: string;
    label: string;
    conflicts?: Conflict[];
    skipped?: boolean;
  }

  const { slots, zone, label, conflicts = [], skipped }: Props = $props();
  let shown = $state(PAGE_SIZE);
</script>

<ul aria-label={label} class={{ skipped }}>
  {#each slots.slice(0, shown) as slot (slot.begin)}
    {const kind = $derived(conflicts.find(({ begin }) => begin === slot.begin)?.kind)}
    <li>
      <span>{formatDate(slot.begin, zone)}</span>
      {#if kind}<span class="conflict">{t('conflict-kind', { kind })}</span>{/if}
      <time datetime={slot.begin}>{formatTimes(slot, zone)}</time>
    </li>
  {/each}
</ul>
{#if slots.length > shown}
  <button type="button" class="link" onclick={() => (shown += PAGE_SIZE)}>
    {t('preview-more', { count: slots.length - shown })}
  </button>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    padding: 5px 0;
    border-top: 1px solid var(--line);
  }

  time {
    font-weight: 560;
  }

  .conflict {
    margin-inline-start: auto;
    color: var(--warning);
    font-weight: 560;
  }

  .skipped {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
