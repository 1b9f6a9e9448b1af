<script lang="ts">
  import ArrowDownLeft from '@lucide/svelte/icons/arrow-down-left';
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { DockMessage } from '../api/types';
  import { t } from '../text';
  import { formatStamp } from '../time/format';
  import { indentJson } from './indent';

  const { message, zone }: { message: DockMessage; zone: string } = $props();
  const { at, direction, topic, method, payload } = $derived(message);
  let open = $state(false);
</script>

<li>
  <details bind:open>
    <summary>
      <span class="row chevron soft"><ChevronRight /></span>
      <time class="soft" datetime={at} title={at}>{formatStamp(at, zone)}</time>
      <span class={['row', direction]}>
        {#if direction === 'to_dock'}<ArrowUpRight />{:else}<ArrowDownLeft />{/if}
        {t('messages-direction', { direction })}
      </span>
      <strong class="truncate">{method ?? '–'}</strong>
      <span class="soft truncate" title={topic}>{topic}</span>
    </summary>
    {#if open}<pre>{indentJson(payload)}</pre>{/if}
  </details>
</li>

<style>
  li {
    border-bottom: 1px solid var(--line);
    font-size: 13px;
  }

  summary {
    display: grid;
    grid-template-columns: auto 200px 110px minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 10px;
    padding: 5px 12px 5px 8px;
    outline-offset: -2px;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary:hover {
    background: var(--hover);
  }

  [open] .chevron {
    rotate: 90deg;
  }

  .row {
    gap: 4px;
  }

  .to_dock {
    color: var(--accent);
  }

  strong {
    font-weight: 600;
  }

  pre {
    margin: 0;
    padding: 8px 12px 10px 33px;
    background: var(--page);
    font-size: var(--small);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
