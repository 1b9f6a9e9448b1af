<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    value: string;
    label: string;
    hint?: string;
    error?: string;
    type?: 'password';
  }

  let { value = $bindable(), label, hint, error, ...attributes }: Props = $props();
</script>

<Field {label} {hint} {error}>
  {#snippet children(control)}<input {...control} {...attributes} spellcheck="false" bind:value />{/snippet}
</Field>
