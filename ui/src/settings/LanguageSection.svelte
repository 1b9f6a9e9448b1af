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
  let wanted = $state<Choice>();

  async function choose(choice: Choice) {
    wanted = choice;
    if (submission.busy) return;
    await submission.run(async () => {
      // Arrow keys pass through the choices faster than they are stored.
      let sent: Choice | undefined;
      while (wanted && wanted !== sent) {
        sent = wanted;
        await call('SetLanguage', { language: sent === 'system' ? undefined : sent });
        await stationLanguage.reload();
      }
    });
    wanted = undefined;
  }
</script>

<Section title={t('language')} text={t('language-text')}>
  <div class="row">
    <Segmented
      label={t('language')}
      choices={CHOICES}
      bind:value={() => wanted ?? stationLanguage.value?.chosen ?? 'system', choose}
      nameOf={(language) => t('language-name', { language })}
    />
  </div>
  {#if submission.error}<Callout tone="danger" text={submission.error.message} />{/if}
</Section>
