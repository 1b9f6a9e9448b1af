<script lang="ts">
  import { toast } from '../state/toast.svelte';
</script>

<div role="status">
  {#if toast.text}
    <p>
      {toast.text}
      {#if toast.action}<button onclick={toast.action.run}>{toast.action.label}</button>{/if}
    </p>
  {/if}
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
    display: flex;
    align-items: center;
    gap: 16px;
    max-width: 620px;
    padding: 9px 16px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--surface);
    font-weight: 520;
    box-shadow: var(--shadow);
  }

  button {
    flex: none;
    font-weight: 700;
    text-decoration: underline;
    pointer-events: auto;

    &:focus-visible {
      outline-color: var(--surface);
    }
  }
</style>
