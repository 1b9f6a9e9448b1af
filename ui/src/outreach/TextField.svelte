<script lang="ts">
  import Field from '../widgets/Field.svelte';

  interface Props {
    value: string;
    label: string;
    hint?: string;
    error?: string;
    placeholder?: string;
    type?: 'password';
  }

  let { value = $bindable(), label, hint, error, ...attributes }: Props = $props();
</script>

<Field {label} {hint} {error}>
  {#snippet children(control)}<input {...control} {...attributes} spellcheck="false" bind:value />{/snippet}
</Field>
