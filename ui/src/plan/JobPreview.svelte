<script lang="ts">
  import type { Conflict, PlanPreview, Trigger } from '../api/types';
  import { t } from '../text';
  import { formatZone } from '../time/format';
  import Callout from '../widgets/Callout.svelte';
  import ConflictList from './ConflictList.svelte';
  import type { Draft } from './draft';
  import SlotList from './SlotList.svelte';
  import { paceInWords } from './words';

  interface Props {
    preview: PlanPreview | undefined;
    refused: boolean;
    /** A refusal that no field of the form shows. */
    error: string | undefined;
    kind: Trigger['kind'];
    zone: string;
    avoiding: (conflict: Conflict) => Draft | undefined;
    onchange: (draft: Draft) => void;
  }

  const { preview, refused, error, kind, zone, avoiding, onchange }: Props = $props();
  const heading = $derived.by(() => {
    if (!preview || kind === 'on_demand') return t('preview');
    return preview.endless ? t('preview-endless') : t('preview-jobs', { count: preview.jobs.length });
  });
  const otherWarnings = $derived(
    preview?.warnings.filter(({ code }) => !preview.conflicts.some(({ kind }) => kind === code)) ?? [],
  );
</script>

<section aria-label={t('preview')}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroll stack" tabindex="0">
    <header>
      <h3 aria-live="polite">{heading}</h3>
      <p class="soft small">
        {t('plan-dock-time', { zone: formatZone(zone, preview?.jobs[0]?.begin ?? Date.now()) })}
      </p>
    </header>
    {#if error}
      <Callout tone="danger" text={error} />
    {:else if refused}
      <p class="soft">{t('preview-refused')}</p>
    {/if}
    {#if preview}
      <p>
        {paceInWords(preview.pace)}
        <span class="soft small source">{t('pace-source', { learnt: String(preview.pace.learnt) })}</span>
      </p>
      <ConflictList conflicts={preview.conflicts} {zone} {avoiding} {onchange} />
      {#each otherWarnings as { message }, index (index)}<Callout tone="warning" text={message} />{/each}
      {#if kind === 'immediate'}
        <p>{t('preview-immediate')}</p>
      {:else if kind === 'on_demand'}
        <p>{t('demand-preview')}</p>
      {:else}
        <SlotList label={t('preview')} slots={preview.jobs} conflicts={preview.conflicts} {zone} />
        {#if preview.endless}<p class="soft">{t('preview-and-so-on')}</p>{/if}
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

  .source {
    display: block;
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
