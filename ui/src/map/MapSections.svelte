<script lang="ts">
  import Section from '../settings/Section.svelte';
  import { t } from '../text';
  import Loaded from '../widgets/Loaded.svelte';
  import MapFiles from './MapFiles.svelte';
  import { followMaps, maps } from './maps';
  import OnlineMapForm from './OnlineMapForm.svelte';

  $effect(followMaps);
</script>

<Section title={t('map-files')} text={t('map-files-text')}>
  <Loaded resource={maps}>{#snippet children({ files })}<MapFiles {files} />{/snippet}</Loaded>
</Section>
<Section title={t('map-online')} text={t('map-online-text')}>
  <Loaded resource={maps}>
    {#snippet children({ online })}{#key JSON.stringify(online)}<OnlineMapForm {online} />{/key}{/snippet}
  </Loaded>
</Section>
