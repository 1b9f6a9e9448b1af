<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import Spinner from './Spinner.svelte';

  interface Props {
    label: string;
    accept: string;
    multiple?: boolean;
    primary?: boolean;
    onpick: (files: File[]) => Promise<void>;
  }

  const { label, accept, multiple, primary, onpick }: Props = $props();
  let input: HTMLInputElement;
  let busy = $state(false);

  async function pick() {
    busy = true;
    try {
      await onpick([...(input.files ?? [])]);
    } finally {
      busy = false;
      // Otherwise picking the same file again is no change.
      input.value = '';
    }
  }
</script>

<button type="button" class={['button', { primary }]} disabled={busy} onclick={() => input.click()}>
  {#if busy}<Spinner />{:else}<Upload />{/if}
  {label}
</button>
<input bind:this={input} type="file" {accept} {multiple} hidden onchange={pick} />
