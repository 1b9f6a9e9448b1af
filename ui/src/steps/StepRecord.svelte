<script lang="ts">
  import type { StepView } from '../api/types';
  import { t } from '../text';

  const { record }: { record: StepView } = $props();
  const parts = $derived([
    { label: t('step-input'), value: record.input },
    { label: t('step-output'), value: record.output },
  ]);
</script>

{#each parts.filter(({ value }) => value !== null) as { label, value } (label)}
  <p class="soft small">{label}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <pre tabindex="0">{JSON.stringify(value, null, 2)}</pre>
{/each}

<style>
  p {
    margin-top: 6px;
  }

  pre {
    max-height: 140px;
    margin: 0;
    padding: 6px 8px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--page);
    font-size: 12px;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
