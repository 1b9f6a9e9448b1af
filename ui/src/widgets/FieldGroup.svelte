<script lang="ts">
  import type { Snippet } from 'svelte';
  import FieldNote from './FieldNote.svelte';

  const { label, hint, error, children }: { label: string; hint?: string; error?: string; children: Snippet } =
    $props();
  const id = $props.id();
</script>

<!-- Not a fieldset: WebKit sometimes lays one out without its legend, and the controls then move under the pointer. -->
<div role="group" aria-labelledby="{id}-label" aria-describedby={id}>
  <p id="{id}-label" class="label">{label}</p>
  {@render children()}
  <FieldNote {id} {hint} {error} />
</div>

<style>
  div {
    min-width: 0;
  }
</style>
