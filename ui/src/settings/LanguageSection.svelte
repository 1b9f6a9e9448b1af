<script lang="ts">
  import { call } from '../api/call';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import { stationLanguage } from './language';
  import Section from './Section.svelte';

  const CHOICES = ['system', 'en', 'zh-CN'] as const;
  type Choice = (typeof CHOICES)[number];

  const submission = new Submission();
  let shown: Choice = $derived(stationLanguage.value?.chosen ?? 'system');

  async function choose(choice: Choice) {
    shown = choice;
    await submission.run(async () => {
      await call('SetLanguage', { language: choice === 'system' ? null : choice });
    });
    await stationLanguage.reload();
    shown = stationLanguage.value?.chosen ?? 'system';
  }
</script>

<Section title={t('language')} text={t('language-text')}>
  <div class="row">
    <Segmented
      label={t('language')}
      choices={CHOICES}
      bind:value={() => shown, choose}
      nameOf={(language) => t('language-name', { language })}
    />
  </div>
  {#if submission.error}<Callout tone="danger" text={submission.error.message} />{/if}
</Section>
