<script lang="ts">
  import type { BackupView } from '../api/types';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Spinner from '../widgets/Spinner.svelte';
  import { madeAt, restore } from './restore';

  /** With `prominent`, the button stands alone and names its backup. */
  const { backup, prominent }: { backup: BackupView; prominent?: boolean } = $props();
  const restoring = new Submission();
  const label = $derived(t('restore-named', { when: madeAt(backup) }));
</script>

<button
  class={['button', { primary: prominent }]}
  aria-label={label}
  aria-busy={restoring.busy}
  onclick={() => restoring.run(() => restore(backup))}
>
  {#if restoring.busy}<Spinner />{/if}{prominent ? label : t('restore')}
</button>
