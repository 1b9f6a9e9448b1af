<script lang="ts" generics="Item, Id">
  import type { Pages } from '../state/pages.svelte';
  import { t } from '../text';

  const { pages }: { pages: Pages<Item, Id> } = $props();
  const hasOlder = $derived(pages.page.value?.hasOlder);
</script>

{#if hasOlder || pages.hasNewer}
  <div class="row">
    <button class="button" disabled={!pages.hasNewer} onclick={pages.newer}>{t('results-newer')}</button>
    <button class="button" disabled={!hasOlder} onclick={pages.older}>{t('results-older')}</button>
  </div>
{/if}

<style>
  div {
    justify-content: center;
  }
</style>
