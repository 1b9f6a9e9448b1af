<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toast } from '../state/toast.svelte';
  import { t } from '../text';

  interface Props {
    fields: { save: () => Promise<boolean> } | undefined;
    savedText: string;
    children: Snippet;
  }

  const { fields, savedText, children }: Props = $props();

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (await fields?.save()) toast.show(savedText);
  }
</script>

<form class="stack" autocomplete="off" onsubmit={save}>
  {@render children()}
  <button class="button primary push">{t('save')}</button>
</form>
