<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, actions, children }: { title: string; actions?: Snippet; children: Snippet } = $props();
</script>

<header class="screen-header row">
  <h1>{title}</h1>
  <div class="row push">{@render actions?.()}</div>
</header>
<div class="content stack">{@render children()}</div>

<style>
  .content {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 20px;
    overflow-y: auto;
  }
</style>
