<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, actions, children }: { title: string; actions?: Snippet; children: Snippet } = $props();
</script>

<header class="row">
  <h1>{title}</h1>
  <div class="row push">{@render actions?.()}</div>
</header>
<div class="content stack">{@render children()}</div>

<style>
  header {
    flex: none;
    height: 57px;
    padding: 0 16px 0 20px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .content {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 20px;
    overflow-y: auto;
  }
</style>
