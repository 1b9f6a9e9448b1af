<script lang="ts">
  import type { AlertView } from '../api/types';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import AlertTexts from './AlertTexts.svelte';

  const TONES = { note: 'info', caution: 'warning', warning: 'danger' } as const;

  const { alerts }: { alerts: AlertView[] } = $props();

  function describe({ level, of_aircraft, code, text }: AlertView) {
    const values = { level: t('alert-level', { level }), source: of_aircraft ? 'aircraft' : 'dock' };
    return t('alert', { ...values, what: text === null ? code : t('alert-text', { text, code }) });
  }
</script>

<section class="stack" aria-label={t('alerts')}>
  <h3>{t('alerts')}</h3>
  {#each alerts as alert, index (index)}
    <Callout tone={TONES[alert.level]} text={describe(alert)} />
  {:else}
    <p class="soft">{t('alerts-none')}</p>
  {/each}
  <AlertTexts areMissing={alerts.some(({ text }) => text === null)} />
</section>

<style>
  section {
    gap: 6px;
  }
</style>
