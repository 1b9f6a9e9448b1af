<script lang="ts">
  import { call } from '../api/call';
  import type { RouteView } from '../api/types';
  import { Resource } from '../state/resource.svelte';
  import { docks, may } from '../state/station';
  import { t } from '../text';
  import RehearseDialog from './RehearseDialog.svelte';

  const { route }: { route: RouteView } = $props();
  const use = new Resource(() => call('RouteImpact', { id: route.id }));
  void use.reload();
  let open = $state(false);
</script>

{#if use.value}
  <div>
    <dt class="small">{t('route-flown')}</dt>
    <dd>
      {use.value.flown ? t('route-flown-yes') : t('route-flown-no')}
      {#if docks.value?.length && may('operator')}· <button class="link" onclick={() => (open = true)}>
          {t('rehearse')}
        </button>{/if}
    </dd>
  </div>
{/if}
{#if open}<RehearseDialog {route} onclose={() => (open = false)} />{/if}

<style>
  dd {
    font-weight: 600;
  }
</style>
