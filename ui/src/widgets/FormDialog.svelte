<!-- @component A dialog with one thing to submit, a way out, and a place for a refusal. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { t } from '../text';
  import Callout from './Callout.svelte';
  import Dialog from './Dialog.svelte';
  import Spinner from './Spinner.svelte';

  interface Props extends Omit<ComponentProps<typeof Dialog>, 'footer' | 'role'> {
    /** The label of the button that submits. */
    action: string;
    disabled?: boolean;
    busy?: boolean;
    /** The work takes long enough to need a spinner. */
    slow?: boolean;
    /** A refusal that no field shows. */
    error?: string;
    /** For a form that is mostly right as it opens. */
    focusAction?: boolean;
    /** Further buttons, at the other end of the footer. */
    tools?: Snippet;
  }

  const { action, disabled, busy, slow, error, focusAction, tools, children, ...dialog }: Props = $props();
</script>

<Dialog {...dialog}>
  {@render children()}
  {#if error}<Callout tone="danger" text={error} />{/if}
  {#snippet footer(leave)}
    {@render tools?.()}
    <button type="button" class="button push" onclick={leave}>{t('cancel')}</button>
    <button class="button primary" {disabled} aria-busy={busy} data-first-focus={focusAction}>
      {#if busy && slow}<Spinner />{/if}{action}
    </button>
  {/snippet}
</Dialog>
