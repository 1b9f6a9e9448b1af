<script lang="ts" generics="Value extends string | number">
  import Field from '../widgets/Field.svelte';

  interface Props {
    /** An empty field is `undefined`, unless it is `required`. */
    value: Value | undefined;
    label: string;
    type?: 'number';
    hint?: string;
    placeholder?: string;
    required?: boolean;
  }

  let { value = $bindable(), label, hint, required, ...attributes }: Props = $props();

  function take({ value: text, valueAsNumber }: HTMLInputElement) {
    value = text === '' && !required ? undefined : ((attributes.type ? valueAsNumber : text) as Value);
  }
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <input {...control} {...attributes} {value} spellcheck="false" oninput={(event) => take(event.currentTarget)} />
  {/snippet}
</Field>
