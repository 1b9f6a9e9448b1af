<script lang="ts">
  const { id, hint, error }: { id: string; hint?: string; error?: string } = $props();
</script>

{#if error}
  <p {id} class="error small" role="alert">{error}</p>
{:else if hint}
  <p {id} class="soft small">{hint}</p>
{/if}

<style>
  p {
    margin-top: 4px;
  }

  .error {
    color: var(--danger);
    font-weight: 520;
  }
</style>
