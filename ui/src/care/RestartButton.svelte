<script lang="ts">
  import Power from '@lucide/svelte/icons/power';
  import type { Serial } from '../api/types';
  import { docks } from '../state/station';
  import { t } from '../text';
  import CareDialog from './CareDialog.svelte';

  const { sn }: { sn: Serial } = $props();
  const dock = $derived(docks.value?.find((dock) => dock.sn === sn));
  let caring = $state(false);
</script>

{#if dock}
  <div>
    <button class="button" onclick={() => (caring = true)}><Power />{t('care-task', { task: 'restart' })}</button>
  </div>
  {#if caring}<CareDialog {dock} proposed="restart" onclose={() => (caring = false)} />{/if}
{/if}
