<script lang="ts">
  import { call } from '../api/call';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';

  const { onsaved, onclose }: { onsaved: () => Promise<void>; onclose: () => void } = $props();
  const submission = new Submission('name', 'secret');
  const entry = $state({ name: '', secret: '' });

  const save = () => submission.run(() => call('SetStepSecret', entry).then(onsaved).then(onclose));
</script>

<Dialog title={t('secret-add')} size="small" {onclose} onsubmit={save}>
  <Field label={t('name')} hint={t('secret-name-hint')} error={submission.errorAt('name')}>
    {#snippet children(control)}<input {...control} bind:value={entry.name} data-first-focus />{/snippet}
  </Field>
  <Field label={t('secret-value')} error={submission.errorAt('secret')}>
    {#snippet children(control)}<input {...control} type="password" bind:value={entry.secret} />{/snippet}
  </Field>
  {#if submission.otherError}<Callout tone="danger" text={submission.otherError} />{/if}
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t('cancel')}</button>
    <button class="button primary" aria-busy={submission.busy}>{t('save')}</button>
  {/snippet}
</Dialog>
