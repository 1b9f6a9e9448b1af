<script lang="ts">
  import { untrack } from 'svelte';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import FormDialog from './FormDialog.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    title: string;
    name: string;
    /** An answer of `false` keeps the dialog open. */
    save: (name: string) => Promise<unknown>;
    onclose: () => void;
  }

  const { title, name, save, onclose }: Props = $props();
  const submission = new Submission();
  let typed = $state(untrack(() => name));

  const submit = () =>
    submission.run(async () => {
      if ((await save(typed)) !== false) onclose();
    });
</script>

<FormDialog {title} size="small" action={t('save')} busy={submission.busy} {onclose} onsubmit={submit}>
  <TextField label={t('name')} error={submission.error?.message} bind:value={typed} data-first-focus />
</FormDialog>
