<script lang="ts">
  import { call } from '../api/call';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Loaded from '../widgets/Loaded.svelte';
  import { watchNetwork } from './network.svelte';
  import NetworkFields from './NetworkFields.svelte';
  import OrganisationFields from './OrganisationFields.svelte';
  import SavedForm from './SavedForm.svelte';
  import Section from './Section.svelte';

  const network = watchNetwork();
  const organisation = new Resource(() => call('GetOrganisation', {}));
  void organisation.reload();
  let networkFields = $state<NetworkFields>();
  let organisationFields = $state<OrganisationFields>();
</script>

<Section title={t('network')} text={t('network-text')}>
  <Loaded resource={network}>
    {#snippet children(value)}
      <SavedForm fields={networkFields} savedText={t('network-saved')}>
        <NetworkFields bind:this={networkFields} network={value} onsaved={network.reload} />
      </SavedForm>
    {/snippet}
  </Loaded>
</Section>
<Section title={t('organisation')} text={t('organisation-licence-check')}>
  <Loaded resource={organisation}>
    {#snippet children(value)}
      <SavedForm fields={organisationFields} savedText={t('organisation-saved')}>
        <OrganisationFields bind:this={organisationFields} organisation={value} onsaved={organisation.reload} />
      </SavedForm>
    {/snippet}
  </Loaded>
</Section>
