<script lang="ts">
  import type { Slot } from '../api/types';
  import { t } from '../text';
  import { formatDate, formatTimes } from '../time/format';

  const PAGE_SIZE = 100;

  const { slots, zone, label, skipped }: { slots: Slot[]; zone: string; label: string; skipped?: boolean } = $props();
  let shown = $state(PAGE_SIZE);
</script>

<ul aria-label={label} class={{ skipped }}>
  {#each slots.slice(0, shown) as slot (slot.begin)}
    <li><span>{formatDate(slot.begin, zone)}</span> <time datetime={slot.begin}>{formatTimes(slot, zone)}</time></li>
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

  .skipped {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
