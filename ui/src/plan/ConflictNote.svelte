<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Conflict } from '../api/types';
  import { t } from '../text';
  import { formatDateTime } from '../time/format';

  /** The children are shown only if there is a free slot. */
  const { conflict, zone, children }: { conflict: Conflict; zone: string; children: Snippet } = $props();
</script>

<section role="status" aria-label={t('conflict')}>
  <p class="row title"><TriangleAlert />{t('conflict-kind', { kind: conflict.kind })}</p>
  <p>{t('conflict-of', { when: formatDateTime(conflict.begin, zone), message: conflict.message })}</p>
  {#if conflict.next_free}
    <p>{t('conflict-next-free', { when: formatDateTime(conflict.next_free, zone) })}</p>
    {@render children()}
  {:else}
    <p>{t('conflict-none-free')}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    justify-items: start;
    gap: 6px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--warning-wash);
    font-size: 13px;
  }

  .title {
    gap: 6px;
    font-weight: 620;
  }

  .title :global(svg) {
    color: var(--warning);
  }
</style>
