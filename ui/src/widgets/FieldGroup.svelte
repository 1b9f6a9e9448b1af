<script lang="ts">
  import type { Snippet } from 'svelte';
  import FieldNote from './FieldNote.svelte';

  const { label, hint, error, children }: { label: string; hint?: string; error?: string; children: Snippet } =
    $props();
  const id = $props.id();
</script>

<fieldset aria-describedby={id}>
  <legend class="label">{label}</legend>
  {@render children()}
  <FieldNote {id} {hint} {error} />
</fieldset>
