<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    value: number | null | undefined;
    label: string;
    hint?: string;
    error?: string;
    placeholder?: string;
    step?: 'any';
    min?: number;
    max?: number;
  }

  let { value = $bindable(), label, hint, error, ...attributes }: Props = $props();
</script>

<Field {label} {hint} {error}>
  {#snippet children(control)}<input {...control} {...attributes} type="number" bind:value />{/snippet}
</Field>
