<script lang="ts" generics="Item, Id">
  import { t } from '../text';
  import type { Pages } from './pages.svelte';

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
