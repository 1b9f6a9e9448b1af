<script lang="ts">
  import { untrack } from 'svelte';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Dialog from './Dialog.svelte';
  import Field from './Field.svelte';

  interface Props {
    title: string;
    name: string;
    save: (name: string) => Promise<unknown>;
    onclose: () => void;
  }

  const { title, name, save, onclose }: Props = $props();
  const submission = new Submission();
  let typed = $state(untrack(() => name));

  const submit = () => submission.run(() => save(typed).then(onclose));
</script>

<Dialog {title} size="small" {onclose} onsubmit={submit}>
  <Field label={t('name')} error={submission.error?.message}>
    {#snippet children(control)}<input {...control} bind:value={typed} data-first-focus />{/snippet}
  </Field>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t('cancel')}</button>
    <button class="button primary" aria-busy={submission.busy}>{t('save')}</button>
  {/snippet}
</Dialog>
