<script lang="ts">
  import type { Conflict } from '../api/types';
  import { t } from '../text';
  import ConflictNote from './ConflictNote.svelte';
  import type { Draft } from './draft';

  interface Props {
    conflicts: Conflict[];
    zone: string;
    avoiding: (conflict: Conflict) => Draft | undefined;
    onchange: (draft: Draft) => void;
  }

  const { conflicts, zone, avoiding, onchange }: Props = $props();
  // One at first: moving a time often clears it on every day.
  let showingAll = $state(false);

  function take(changed: Draft, button: HTMLElement) {
    button.closest<HTMLElement>('[tabindex]')?.focus();
    onchange(changed);
  }
</script>

{#each showingAll ? conflicts : conflicts.slice(0, 1) as conflict, index (index)}
  {const changed = $derived(avoiding(conflict))}
  <ConflictNote {conflict} {zone}>
    {#if changed}
      <button type="button" class="button" onclick={({ currentTarget }) => take(changed, currentTarget)}>
        {t('conflict-use-free')}
      </button>
    {:else}
      <p class="soft small">{t('conflict-move-later')}</p>
    {/if}
  </ConflictNote>
{/each}
{#if !showingAll && conflicts.length > 1}
  <button type="button" class="link" onclick={() => (showingAll = true)}>
    {t('conflict-more', { count: conflicts.length - 1 })}
  </button>
{/if}
