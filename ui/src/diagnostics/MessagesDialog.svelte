<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { DockView } from '../api/types';
  import Saved from '../records/Saved.svelte';
  import { Saving } from '../records/saving.svelte';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Spinner from '../widgets/Spinner.svelte';
  import MessageRow from './MessageRow.svelte';

  const DIRECTIONS = ['both', 'from_dock', 'to_dock'] as const;
  const PAGE = 200;

  const { dock, onclose }: { dock: DockView; onclose: () => void } = $props();
  const sn = untrack(() => dock.sn);
  const saving = new Saving();
  let text = $state('');
  let direction = $state<(typeof DIRECTIONS)[number]>('both');
  let withStatus = $state(false);
  let limit = PAGE;

  const filter = $derived({
    text: text.trim() || undefined,
    direction: direction === 'both' ? undefined : direction,
    with_status: withStatus,
  });
  // Only on request, so that a message does not move while it is being read.
  const log = new Resource(async () => {
    const asked = limit;
    const { messages, kept } = await call('ListDockMessages', { sn, ...filter, limit: asked });
    return { messages, kept, mayHaveMore: messages.length === asked && asked < kept };
  });

  $effect(() => {
    void filter;
    limit = PAGE;
    void untrack(log.reload);
  });

  function showOlder() {
    limit += PAGE;
    void log.reload();
  }
</script>

<Dialog title={t('messages-of', { name: dock.name })} size="large" {onclose} onsubmit={log.reload}>
  <div class="messages stack">
    <div class="row filters" role="search">
      <input
        type="search"
        maxlength="120"
        aria-label={t('messages-search')}
        placeholder={t('messages-search-hint')}
        data-first-focus
        bind:value={text}
      />
      <Segmented
        label={t('messages-direction-filter')}
        choices={DIRECTIONS}
        nameOf={(direction) => t('messages-direction', { direction })}
        bind:value={direction}
      />
      <label class="row"><input type="checkbox" bind:checked={withStatus} />{t('messages-with-status')}</label>
      <button class="button push"><RefreshCw />{t('messages-refresh')}</button>
    </div>
    <Loaded resource={log}>
      {#snippet children({ messages, kept, mayHaveMore })}
        <div class="card list">
          {#if messages.length > 0}
            <ol aria-label={t('messages')}>
              {#each messages as message (message)}<MessageRow {message} zone={dock.zone} />{/each}
            </ol>
          {:else}
            <p class="soft">{kept > 0 ? t('messages-no-match') : t('messages-none')}</p>
          {/if}
          {#if mayHaveMore}
            <p><button type="button" class="button" onclick={showOlder}>{t('messages-older')}</button></p>
          {/if}
        </div>
        <p class="soft small" role="status">{t('messages-count', { shown: messages.length, kept })}</p>
      {/snippet}
    </Loaded>
    <Saved {saving} />
  </div>
  {#snippet footer()}
    <p class="soft small note">{t('messages-export-note')}</p>
    <button type="button" class="button" aria-busy={saving.work.busy} onclick={() => saving.saveDockMessages(sn)}>
      {#if saving.work.busy}<Spinner />{:else}<Download />{/if}{t('messages-export')}
    </button>
    <button type="button" class="button" onclick={onclose}>{t('close')}</button>
  {/snippet}
</Dialog>

<style>
  .messages {
    flex: none;
    gap: 10px;
    /* The filters stay in place as the list changes. */
    height: min(640px, 100vh - 172px);
  }

  .filters {
    gap: 12px;
  }

  .filters [type='search'] {
    flex: 0 1 320px;
  }

  label {
    flex: none;
    font-size: 13px;
  }

  .list {
    flex: 1;
    overflow-y: auto;
    border-radius: var(--radius);
  }

  .list p {
    padding: 16px;
    text-align: center;
  }

  .note {
    flex: 1;
  }
</style>
