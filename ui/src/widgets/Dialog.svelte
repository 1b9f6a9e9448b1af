<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../text';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    size?: 'small' | 'medium' | 'wide' | 'large';
    role?: 'alertdialog';
    onclose: () => void;
    onsubmit?: () => void;
    children: Snippet;
    footer: Snippet;
  }

  const { title, size = 'medium', role, onclose, onsubmit, children, footer }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog
  bind:this={dialog}
  class={size}
  {role}
  aria-labelledby="{id}-title"
  aria-describedby={role && `${id}-body`}
  {onclose}
>
  <form onsubmit={submit} autocomplete="off">
    <header class="row">
      <h2 id="{id}-title">{title}</h2>
      <IconButton icon={X} label={t('close')} onclick={onclose} />
    </header>
    <div id="{id}-body" class="body stack">{@render children()}</div>
    <footer class="row">{@render footer()}</footer>
  </form>
</dialog>

<style>
  dialog {
    width: 520px;
    max-width: calc(100vw - 32px);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: inherit;
    font-size: inherit;
    box-shadow: var(--shadow);
  }

  dialog::backdrop {
    background: #0a0e1480;
  }

  .small {
    width: 460px;
  }

  .wide {
    width: 760px;
  }

  .large {
    width: 1120px;
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 32px);
  }

  header {
    justify-content: space-between;
    padding: 14px 12px 6px 20px;
  }

  h2 {
    font-size: 16px;
  }

  .body {
    padding: 6px 20px 20px;
    overflow-y: auto;
  }

  footer {
    justify-content: flex-end;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
</style>
