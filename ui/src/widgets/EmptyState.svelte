<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  const {
    icon: Icon,
    title,
    text,
    children,
  }: { icon: LucideIcon; title: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <span class="icon"><Icon /></span>
  <h2>{title}</h2>
  <p class="soft">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 6px;
    max-width: 480px;
    margin: auto;
    padding: 28px 20px;
    text-align: center;
  }

  .icon {
    display: flex;
    margin-bottom: 4px;
    padding: 12px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 20px;
  }

  .row {
    margin-top: 10px;
  }
</style>
