<script lang="ts">
  import type { HeldDock } from '../api/types';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import { release } from './holds';

  const { dock, banner }: { dock: Pick<HeldDock, 'sn' | 'name' | 'holds'>; banner?: boolean } = $props();
  const { name, holds } = $derived(dock);
</script>

{#each holds as hold (hold.reason)}
  {const reason = $derived(hold.message)}
  {const label = $derived(holds.length > 1 ? t('release-from', { name, reason }) : t('release-named', { name }))}
  <Callout {banner} tone="warning" text={banner ? t('held-named', { name, reason }) : reason}>
    <button class="button" aria-label={label} onclick={() => release(dock, hold)}>{t('release')}</button>
  </Callout>
{/each}
