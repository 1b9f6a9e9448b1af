<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { TeamView } from '../api/types';
  import { brokers, station } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Field from '../widgets/Field.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';

  const { own, onclose }: { own: TeamView | null; onclose: () => void } = $props();
  const submission = new Submission('name', 'key', 'broker');
  const shared = $derived(brokers.value?.filter(({ built_in }) => !built_in) ?? []);
  const entry = $state(
    untrack(() => ({
      station: own?.station ?? station.value?.name ?? '',
      broker: own?.broker ?? shared[0]?.name ?? '',
      key: '',
      view_only: own?.view_only ?? false,
      notifications: own?.notifications ?? true,
    })),
  );

  function makeKey() {
    const groups = [...crypto.getRandomValues(new Uint16Array(8))];
    entry.key = groups.map((group) => group.toString(16).padStart(4, '0')).join('-');
    submission.error = undefined;
  }

  const join = () => submission.run(() => call('JoinTeam', entry).then(onclose));
</script>

<FormDialog
  title={own ? t('team-change') : t('team-join')}
  action={own ? t('save') : t('team-join-confirm')}
  disabled={shared.length === 0}
  busy={submission.busy}
  error={submission.otherError}
  {onclose}
  onsubmit={join}
>
  {#if shared.length === 0}<Callout tone="warning" text={t('team-needs-broker')} />{/if}
  <div class="pair">
    <TextField
      label={t('team-station')}
      error={submission.errorAt('name')}
      bind:value={entry.station}
      data-first-focus
    />
    <Field label={t('team-broker')} error={submission.errorAt('broker')}>
      {#snippet children(control)}
        <select {...control} bind:value={entry.broker}>
          {#each shared as { name } (name)}<option value={name}>{name}</option>{/each}
        </select>
      {/snippet}
    </Field>
  </div>
  <Field label={t('team-key')} hint={own ? t('team-key-kept') : t('team-key-hint')} error={submission.errorAt('key')}>
    {#snippet children(control)}
      <div class="row">
        <input {...control} bind:value={entry.key} spellcheck="false" />
        {#if !own}<button type="button" class="button" onclick={makeKey}>{t('team-key-make')}</button>{/if}
      </div>
    {/snippet}
  </Field>
  <label class="row"><input type="checkbox" bind:checked={entry.notifications} />{t('team-notifications')}</label>
  <label class="row"><input type="checkbox" bind:checked={entry.view_only} />{t('team-view-only')}</label>
</FormDialog>
