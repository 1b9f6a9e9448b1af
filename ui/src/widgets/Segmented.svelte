<script lang="ts" generics="Choice extends string">
  interface Props {
    label: string;
    choices: readonly Choice[];
    value: Choice;
    nameOf: (choice: Choice) => string;
  }

  let { label, choices, value = $bindable(), nameOf }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each choices as choice (choice)}
    <label>
      <input type="radio" {name} value={choice} bind:group={value} />
      {nameOf(choice)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    height: var(--control-height);
    padding: 2px;
    border-radius: 7px;
    background: light-dark(#e9ecf0, #0c1014);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    padding: 0 10px;
    border-radius: 5px;
    color: var(--ink-soft);
    font-size: 13px;
    font-weight: 560;
    white-space: nowrap;
  }

  label:has(:checked) {
    background: light-dark(#ffffff, #2e3743);
    color: var(--ink);
    box-shadow: 0 0 0 1px var(--line-strong);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
