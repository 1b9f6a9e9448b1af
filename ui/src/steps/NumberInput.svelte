<!-- @component A step's number, which is left out of the step while its field is empty. -->
<script lang="ts">
  import NumberField from '../widgets/NumberField.svelte';

  interface Props {
    value: number | undefined;
    label: string;
    hint?: string;
    placeholder?: string;
  }

  let { value = $bindable(), ...field }: Props = $props();
</script>

<NumberField {...field} bind:value={() => value ?? null, (typed) => (value = typed ?? undefined)} />
