<script lang="ts" generics="Choice extends string">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { t } from '../text';

  const SEARCHED_FROM = 12;

  interface Props {
    label: string;
    /** What the button says. */
    summary: string;
    choices: { value: Choice; name: string }[];
    chosen: Choice[];
  }

  let { label, summary, choices, chosen = $bindable() }: Props = $props();
  let open = $state(false);
  let typed = $state('');
  let menu: HTMLElement;
  let button: HTMLElement;
  const offered = $derived(choices.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase())));

  function toggle(value: Choice) {
    chosen = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  }

  function closeIfOutside({ target }: Event) {
    if (target instanceof Node && !menu.contains(target)) open = false;
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (!open || event.key !== 'Escape') return;
    event.preventDefault();
    open = false;
    button.focus();
  }
</script>

<svelte:window onpointerdowncapture={closeIfOutside} onfocusin={closeIfOutside} {onkeydowncapture} />

<div class="menu" bind:this={menu}>
  <button
    bind:this={button}
    type="button"
    class={['button', { narrowed: chosen.length > 0 }]}
    aria-expanded={open}
    onclick={() => (open = !open)}
  >
    <span class="truncate">{summary}</span><ChevronDown />
  </button>
  {#if open}
    <div class="choices" role="group" aria-label={label}>
      {#if choices.length >= SEARCHED_FROM}
        <input type="search" aria-label={t('calendar-find')} placeholder={t('calendar-find')} bind:value={typed} />
      {/if}
      {#each offered as { value, name } (value)}
        <label class="row">
          <input type="checkbox" checked={chosen.includes(value)} onchange={() => toggle(value)} />
          <span class="truncate">{name}</span>
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .menu {
    position: relative;
    display: flex;
  }

  button {
    max-width: 180px;
  }

  .narrowed {
    border-color: var(--accent);
    background-color: var(--accent-wash);
  }

  .choices {
    position: absolute;
    top: calc(100% + 4px);
    z-index: 2;
    width: 240px;
    max-height: 380px;
    padding: 6px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  label {
    padding: 3px 4px;
    border-radius: 4px;

    &:hover {
      background: var(--hover);
    }
  }
</style>
