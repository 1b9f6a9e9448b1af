<script lang="ts">
  import { toast } from '../state/toast.svelte';
</script>

<div role="status">
  {#if toast.text}<p>{toast.text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: auto 0 44px;
    z-index: 10;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    max-width: 520px;
    padding: 9px 16px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--surface);
    font-weight: 520;
    box-shadow: var(--shadow);
  }
</style>
