<script lang="ts">
  import { call } from '../api/call';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';

  const { onsaved, onclose }: { onsaved: () => Promise<void>; onclose: () => void } = $props();
  const submission = new Submission('name', 'secret');
  const entry = $state({ name: '', secret: '' });

  const save = () => submission.run(() => call('SetStepSecret', entry).then(onsaved).then(onclose));
</script>

<FormDialog
  title={t('secret-add')}
  size="small"
  action={t('save')}
  busy={submission.busy}
  error={submission.otherError}
  {onclose}
  onsubmit={save}
>
  <TextField
    label={t('name')}
    hint={t('secret-name-hint')}
    error={submission.errorAt('name')}
    bind:value={entry.name}
    data-first-focus
  />
  <TextField label={t('secret-value')} error={submission.errorAt('secret')} type="password" bind:value={entry.secret} />
</FormDialog>
