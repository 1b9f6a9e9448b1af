<script lang="ts">
  import { untrack } from 'svelte';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import FormDialog from '../widgets/FormDialog.svelte';
  import type { Change, Target } from './change';
  import ChangeList from './ChangeList.svelte';
  import ReasonField from './ReasonField.svelte';

  interface Props {
    jobs: Target[];
    isFiltered: boolean;
    onapply: (changes: Change[], reason: string) => Promise<void>;
    onclose: () => void;
  }

  const { jobs, isFiltered, onapply, onclose }: Props = $props();
  // A job that launches while the operator types must be reported, not dropped from the list.
  const changes = untrack(() => jobs).map((job): Change => ({ kind: 'skip', job }));
  const submission = new Submission();
  let reason = $state('');
</script>

<FormDialog
  title={t('changes-title', { kind: 'skip' })}
  action={t('changes-confirm', { kind: 'skip', count: changes.length })}
  busy={submission.busy}
  slow
  error={submission.error?.message}
  {onclose}
  onsubmit={() => submission.run(() => onapply(changes, reason))}
>
  <p>{t('changes-skip-text')}</p>
  <ChangeList {changes} {isFiltered} />
  <ReasonField first bind:value={reason} />
</FormDialog>
