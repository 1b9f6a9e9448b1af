<!-- @component A finding does not say whether its area always applies, and nobody may count on a block that will end. -->
<script lang="ts">
  import type { FindingView } from '../api/types';
  import { areas } from '../state/station';
  import { t } from '../text';

  const { findings }: { findings: FindingView[] } = $props();
  const hasArea = $derived(findings.some(({ code, accepted }) => code === 'no_fly_area' && !accepted));
</script>

{#if hasArea && areas.value?.some(({ active }) => active?.length)}
  <p class="soft small">{t('findings-timed-areas')}</p>
{/if}
