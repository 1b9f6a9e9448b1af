<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import { t } from '../text';
  import AreasDialog from './AreasDialog.svelte';

  let open = $state(false);
</script>

<button class="button" onclick={() => (open = true)}><Ban />{t('areas')}</button>
{#if open}<AreasDialog onclose={() => (open = false)} />{/if}
