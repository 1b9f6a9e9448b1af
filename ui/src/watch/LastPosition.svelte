<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { reportingFailure } from '../state/questions.svelte';
  import { t } from '../text';

  const { position }: { position: [number, number] } = $props();
  // As maps take it, in every language.
  const text = $derived(position.map((degrees) => degrees.toFixed(6)).join(', '));
  let copied = $state<string>();

  const copy = () =>
    reportingFailure(t('position-not-copied'), async () => {
      await navigator.clipboard.writeText(text);
      copied = text;
    });
</script>

<p class="row">
  <span class="soft">{t('position-last')}</span>
  <strong>{text}</strong>
  <button class="button quiet" onclick={copy}>
    {#if copied === text}<Check />{t('position-copied')}{:else}<Copy />{t('position-copy')}{/if}
  </button>
</p>

<style>
  p {
    --control-height: 26px;
  }

  strong {
    font-variant-numeric: tabular-nums;
    font-weight: 620;
    user-select: all;
  }
</style>
