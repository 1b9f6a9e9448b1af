<script lang="ts">
  import Field from '../widgets/Field.svelte';

  interface Props {
    /** An empty field is `undefined`, unless it is `required`. */
    value: string | undefined;
    label: string;
    placeholder?: string;
    required?: boolean;
  }

  let { value = $bindable(), label, placeholder, required }: Props = $props();

  function take({ value: text }: HTMLInputElement) {
    value = text === '' && !required ? undefined : text;
  }
</script>

<Field {label}>
  {#snippet children(control)}
    <input {...control} {placeholder} {value} spellcheck="false" oninput={(event) => take(event.currentTarget)} />
  {/snippet}
</Field>
