<!-- @component Whether a dock has the no-fly areas. -->
<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { Serial } from '../api/types';
  import { areas, dockAreas } from '../state/station';
  import Callout from '../widgets/Callout.svelte';

  const { sn }: { sn: Serial } = $props();
  const status = $derived(dockAreas.value?.get(sn));
</script>

{#if status?.state === 'current'}
  {#if areas.value?.length}<p class="row soft small"><ShieldCheck />{status.message}</p>{/if}
{:else if status}
  <Callout tone={status.state === 'sending' ? 'info' : 'warning'} text={status.message} />
{/if}
