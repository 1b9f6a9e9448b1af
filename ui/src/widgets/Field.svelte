<script lang="ts">
  import type { Snippet } from 'svelte';
  import FieldNote from './FieldNote.svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string;
    /** Gets the attributes that tie the control to its label and note. */
    children: Snippet<[{ id: string; 'aria-invalid': boolean; 'aria-describedby': string }]>;
  }

  const { label, hint, error, children }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="label" for={id}>{label}</label>
  {@render children({ id, 'aria-invalid': error !== undefined, 'aria-describedby': `${id}-note` })}
  <FieldNote id="{id}-note" {hint} {error} />
</div>

<style>
  div {
    min-width: 0;
  }
</style>
