<script lang="ts">
  import { t } from '../text';

  const { unchecked }: { unchecked: string[] } = $props();
</script>

{#if unchecked.length > 0}
  <p class="soft small" role="status"><strong>{t('checks-incomplete')}</strong> {unchecked.join(' ')}</p>
{/if}

<style>
  strong {
    color: var(--warning);
    font-weight: 620;
  }
</style>
