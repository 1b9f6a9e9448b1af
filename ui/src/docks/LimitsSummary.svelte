<script lang="ts">
  import type { DockView } from '../api/types';
  import { describeLimits } from '../plan/describe';
  import { may, sites } from '../state/station';
  import { t } from '../text';
  import LimitsDialog from './LimitsDialog.svelte';

  const { dock }: { dock: DockView } = $props();
  let editing = $state(false);
  const site = $derived(sites.value?.find(({ id }) => id === dock.site));
  const count = $derived(dock.blackouts.length + (site?.blackouts.length ?? 0));
  const fromSite = $derived(site ? describeLimits(site.limits).map((limit) => t('site-limit', { limit })) : []);
  const summary = $derived([
    ...describeLimits(dock.limits),
    ...fromSite,
    ...(count > 0 ? [t('blackouts-count', { count })] : []),
  ]);
</script>

<div class="row small">
  <p class="soft">{summary.join(' · ') || t('limits-dock-none')}</p>
  {#if may('admin')}
    <button class="link push" aria-label={t('limits-of', { name: dock.name })} onclick={() => (editing = true)}>
      {t('limits-open')}
    </button>
  {/if}
</div>
{#if editing}<LimitsDialog {dock} onclose={() => (editing = false)} />{/if}

<style>
  .row {
    align-items: baseline;
  }

  button {
    flex: none;
  }
</style>
