<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { OrganisationView } from '../api/types';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import TextField from '../widgets/TextField.svelte';

  const { organisation, onsaved }: { organisation: OrganisationView; onsaved: () => Promise<void> } = $props();
  const form = $state(
    untrack(() => ({ name: organisation.name, id: organisation.app_id ?? '', key: '', licence: '' })),
  );
  const submission = new Submission('name', 'app_id', 'app_key', 'app_license');
  const kept = (isStored: boolean) => (isStored ? t('organisation-secret-kept') : undefined);

  export const save = () =>
    submission.run(async () => {
      await call('SetOrganisation', {
        name: form.name,
        app_id: form.id,
        app_key: form.key.trim() || undefined,
        app_license: form.licence.trim() || undefined,
      });
      await onsaved();
      form.key = form.licence = '';
    });
</script>

<p>{t('organisation-app-source')}</p>
<div class="pair">
  <TextField label={t('organisation-app-id')} error={submission.errorAt('app_id')} bind:value={form.id} />
  <TextField
    label={t('organisation-app-key')}
    error={submission.errorAt('app_key')}
    type="password"
    placeholder={kept(organisation.has_app_key)}
    bind:value={form.key}
  />
</div>
<TextField
  label={t('organisation-app-licence')}
  error={submission.errorAt('app_license')}
  type="password"
  placeholder={kept(organisation.has_app_license)}
  bind:value={form.licence}
/>
<TextField
  label={t('organisation-name')}
  hint={t('organisation-name-hint')}
  error={submission.errorAt('name')}
  bind:value={form.name}
/>
{#if submission.otherError}<Callout tone="danger" text={submission.otherError} />{/if}
