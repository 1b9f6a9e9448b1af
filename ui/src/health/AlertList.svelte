<script lang="ts">
  import type { AlertView } from '../api/types';
  import { station } from '../state/station';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';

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
  {#if alerts.some(({ text }) => text === null)}
    <p class="soft small">{t('alerts-get-texts', { folder: station.value?.data_folder ?? '' })}</p>
  {/if}
</section>

<style>
  section {
    gap: 6px;
  }
</style>
