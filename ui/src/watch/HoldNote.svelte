<script lang="ts">
  import type { HeldDock } from '../api/types';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import { release } from './holds';

  const { dock, banner }: { dock: HeldDock; banner?: boolean } = $props();
  const { name, reason } = $derived(dock);
</script>

<Callout {banner} tone="warning" text={banner ? t('held-named', { name, reason }) : reason}>
  <button class="button" aria-label={t('release-named', { name })} onclick={() => release(dock)}>{t('release')}</button>
</Callout>
