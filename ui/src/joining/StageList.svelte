<script lang="ts">
  import type { JoinStage } from '../api/types';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import StageRow from './StageRow.svelte';

  const { stages }: { stages: JoinStage[] } = $props();
  const hasJoined = $derived(stages.every(({ progress }) => progress === 'done' || progress === 'skipped'));
</script>

<div class="stack">
  <ol class="stack" aria-label={t('joining-stages')} aria-live="polite">
    {#each stages as stage (stage.step)}<StageRow {stage} />{/each}
  </ol>
  {#if hasJoined}<Callout tone="good" text={t('joining-done')} />{/if}
</div>
