<script lang="ts">
  import TimeInput from './TimeInput.svelte';
  import { splitTime } from './timing';

  let {
    from = $bindable(),
    to = $bindable(),
    labels,
  }: { from: string; to: string; labels: [string, string] } = $props();
  const stacked = $derived([from, to].some((time) => splitTime(time).sun));
</script>

<div class={{ stacked }}>
  <TimeInput label={labels[0]} bind:value={from} />
  {#if !stacked}<span aria-hidden="true">–</span>{/if}
  <TimeInput label={labels[1]} bind:value={to} />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 3px;
    min-width: 0;
  }

  .stacked {
    flex-direction: column;
    align-items: stretch;
  }
</style>
