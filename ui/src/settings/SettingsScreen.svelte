<script lang="ts">
  import { call } from '../api/call';
  import BackupList from '../backups/BackupList.svelte';
  import ComputerSection from '../computer/ComputerSection.svelte';
  import MediaSection from '../media/MediaSection.svelte';
  import { Resource } from '../state/resource.svelte';
  import { reloadOn } from '../state/station';
  import { t } from '../text';
  import Loaded from '../widgets/Loaded.svelte';
  import Screen from '../widgets/Screen.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import About from './About.svelte';
  import NetworkForm from './NetworkForm.svelte';
  import Section from './Section.svelte';
  import { theme, THEMES } from './theme';

  const network = new Resource(() => call('GetNetwork', {}));
  $effect(() => reloadOn(network, ({ kind }) => kind === 'brokers'));
</script>

<Screen title={t('screen-name', { screen: 'settings' })}>
  <Section title={t('network')} text={t('network-text')}>
    <Loaded resource={network}>
      {#snippet children(value)}<NetworkForm network={value} onsaved={network.reload} />{/snippet}
    </Loaded>
  </Section>
  <MediaSection />
  <ComputerSection />
  <Section title={t('backups')} text={t('backups-text')}><BackupList /></Section>
  <Section title={t('theme')}>
    <div class="row">
      <Segmented
        label={t('theme')}
        choices={THEMES}
        bind:value={theme.value}
        nameOf={(theme) => t('theme-name', { theme })}
      />
    </div>
  </Section>
  <Section title={t('about')}><About /></Section>
</Screen>
