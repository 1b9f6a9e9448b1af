<script lang="ts">
  import { call } from '../api/call';
  import type { RouteUse } from '../api/types';
  import { reportingFailure } from '../state/questions.svelte';
  import type { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import { isComplete } from './design';
  import type { Draft } from './draft.svelte';
  import FollowDialog from './FollowDialog.svelte';
  import { isInUse } from './following';
  import { saveDraft, showSaved } from './saving';

  const { draft, submission }: { draft: Draft; submission: Submission<'name'> } = $props();
  const replaces = $derived(draft.origin.replaces);
  /** The plans and jobs that the open question is about. */
  let users = $state.raw<RouteUse>();

  /** A field that shows a refused number does not show what would be saved. */
  function fieldsAreRight(): boolean {
    const wrong = document.querySelector<HTMLElement>('[type=number][aria-invalid=true]');
    wrong?.focus();
    return !wrong;
  }

  export function save() {
    if (!isComplete(draft.design) || !fieldsAreRight()) return;
    void submission.run(async () => {
      const impact = replaces && draft.isRedrawn && (await call('RouteImpact', { id: replaces.id }));
      if (impact && isInUse(impact)) users = impact;
      else await showSaved(await saveDraft(draft, false));
    });
  }

  function saveCopy() {
    if (fieldsAreRight()) void submission.run(async () => showSaved(await saveDraft(draft, true)));
  }

  function saveForJobs(follow: boolean) {
    users = undefined;
    void submission.run(async () => {
      const saved = await saveDraft(draft, false);
      if (follow && replaces) {
        await reportingFailure(t('editor-not-followed'), () =>
          call('FollowRoute', { route: replaces.id, to: saved.id }),
        );
      }
      await showSaved(saved);
    });
  }
</script>

{#if replaces}
  <button class="button" disabled={!isComplete(draft.design)} onclick={saveCopy}>{t('editor-save-copy')}</button>
{/if}
<button
  class="button primary"
  aria-busy={submission.busy}
  aria-keyshortcuts="Control+S"
  disabled={!isComplete(draft.design)}
  onclick={save}
>
  {replaces ? t('editor-save-version') : t('editor-save')}
</button>
{#if users}<FollowDialog {users} onanswer={saveForJobs} onclose={() => (users = undefined)} />{/if}
