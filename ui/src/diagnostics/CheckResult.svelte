<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { DockCheck } from '../api/types';
  import { t } from '../text';
  import { formatStamp } from '../time/format';
  import Callout from '../widgets/Callout.svelte';

  const icons = { confirmed: CircleCheck, contradicted: TriangleAlert, unknown: CircleQuestionMark };

  const { result, zone }: { result: DockCheck; zone: string } = $props();
  const { at, model, firmware, items } = $derived(result);
  const countOf = (wanted: keyof typeof icons) => items.filter(({ outcome }) => outcome === wanted).length;
  const counts = $derived({
    confirmed: countOf('confirmed'),
    contradicted: countOf('contradicted'),
    unknown: countOf('unknown'),
  });
  const tone = $derived(counts.contradicted > 0 ? 'warning' : counts.unknown > 0 ? 'info' : 'good');
  const facts = $derived([formatStamp(at, zone), model, firmware && t('dock-check-firmware', { firmware })]);
</script>

<Callout {tone} text={t('dock-check-summary', counts)}>
  <span class="soft">{facts.filter(Boolean).join(' · ')}</span>
</Callout>
<ul aria-label={t('dock-check-results')}>
  {#each items as { code, title, outcome, detail } (code)}
    {const Icon = $derived(icons[outcome])}
    <li data-outcome={outcome}>
      <span class="icon"><Icon /></span>
      <strong>{title}</strong>
      <span class="outcome small">{t('dock-check-outcome', { outcome })}</span>
      <p class="soft">{detail}</p>
    </li>
  {/each}
</ul>

<style>
  li {
    --tone: var(--ink-soft);

    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 10px;
    padding: 7px 0;
    font-size: 13px;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .icon {
    display: flex;
    color: var(--tone);
    font-size: 16px;
  }

  strong,
  .outcome {
    font-weight: 600;
  }

  .outcome {
    color: var(--tone);
  }

  p {
    grid-column: 2 / -1;
  }

  [data-outcome='confirmed'] {
    --tone: var(--good);
  }

  [data-outcome='contradicted'] {
    --tone: var(--danger);
  }
</style>
