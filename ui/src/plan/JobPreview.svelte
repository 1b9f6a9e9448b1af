<script lang="ts">
  import type { PlanPreview } from '../api/types';
  import { t } from '../text';
  import { formatZone } from '../time/format';
  import Callout from '../widgets/Callout.svelte';
  import SlotList from './SlotList.svelte';

  interface Props {
    preview: PlanPreview | undefined;
    refused: boolean;
    /** A refusal that no field of the form shows. */
    error: string | undefined;
    immediate: boolean;
    zone: string;
  }

  const { preview, refused, error, immediate, zone }: Props = $props();
</script>

<section aria-label={t('preview')}>
  <div class="scroll stack">
    <header>
      <h3 aria-live="polite">{preview ? t('preview-jobs', { count: preview.jobs.length }) : t('preview')}</h3>
      <p class="soft small">
        {t('calendar-dock-zone', { zone: formatZone(zone, preview?.jobs[0]?.begin ?? Date.now()) })}
      </p>
    </header>
    {#if error}
      <Callout tone="danger" text={error} />
    {:else if refused}
      <p class="soft">{t('preview-refused')}</p>
    {/if}
    {#if preview}
      {#each preview.warnings as { message }, index (index)}<Callout tone="warning" text={message} />{/each}
      {#if immediate}
        <p>{t('preview-immediate')}</p>
      {:else}
        <SlotList label={t('preview')} slots={preview.jobs} {zone} />
      {/if}
      {#if preview.skipped.length > 0}
        {const label = $derived(t('preview-skipped', { count: preview.skipped.length }))}
        <h3>{label}</h3>
        <SlotList {label} slots={preview.skipped} {zone} skipped />
      {/if}
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    min-height: 200px;
    border-radius: 8px;
    background: var(--page);
    font-size: 13px;
  }

  /* A long list scrolls instead of stretching the dialog. */
  .scroll {
    position: absolute;
    inset: 0;
    gap: 10px;
    padding: 12px 14px;
    overflow-y: auto;
  }
</style>
