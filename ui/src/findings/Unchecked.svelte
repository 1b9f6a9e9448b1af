<script lang="ts">
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';

  const { unchecked }: { unchecked: string[] } = $props();
</script>

{#if unchecked.length > 0}<Callout tone="info" text={t('checks-incomplete', { gaps: unchecked.join(' ') })} />{/if}
