<script lang="ts" generics="Row">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick, type Snippet } from 'svelte';
  import IconButton from '../widgets/IconButton.svelte';

  interface Props {
    rows: Row[];
    addLabel: string;
    removeLabel: (number: number) => string;
    suggest: (last: Row | undefined) => Row;
    row: Snippet<[Row, number]>;
  }

  let { rows = $bindable(), addLabel, removeLabel, suggest, row }: Props = $props();
  let list: HTMLElement;

  async function change(changed: Row[]) {
    rows = changed;
    await tick();
    list.querySelector<HTMLInputElement>('li:last-child input')?.select();
  }
</script>

<ul bind:this={list}>
  {#each rows as item, index (index)}
    <li class="row">
      {@render row(item, index)}
      <IconButton
        icon={X}
        label={removeLabel(index + 1)}
        disabled={rows.length === 1}
        onclick={() => change(rows.toSpliced(index, 1))}
      />
    </li>
  {/each}
</ul>
<button type="button" class="link row" onclick={() => change([...rows, suggest(rows.at(-1))])}>
  <Plus />{addLabel}
</button>

<style>
  ul {
    display: grid;
    gap: 6px;
    max-height: 190px;
    overflow-y: auto;
  }

  .row {
    gap: 4px;
  }

  .link {
    margin: 8px 0 6px;
    font-size: 13px;
  }
</style>
