import { call } from '../api/call';
import type { RouteView } from '../api/types';
import { ask, reportingFailure } from '../state/questions.svelte';
import { toast } from '../state/toast.svelte';
import { t } from '../text';
import { drawingOf } from './design';
import { Draft, type Origin } from './draft.svelte';

const STORED_AS = 'route-draft';

function storedDraft(): Draft | undefined {
  const stored = localStorage.getItem(STORED_AS);
  if (stored === null) return undefined;
  const { origin, name, drawing } = JSON.parse(stored);
  return new Draft(origin, name, drawing);
}

/** The open draft outlives a visit to another screen, and a restart. Only saving or discarding ends it. */
class Editor {
  draft = $state.raw(storedDraft());

  open(origin: Origin) {
    this.draft = new Draft(origin, origin.replaces?.name ?? '', drawingOf(origin.design));
  }

  openRoute({ id, name }: RouteView) {
    return reportingFailure(t('editor-not-opened', { name }), async () => {
      const { design, losses } = await call('GetDesign', { id });
      const question = { title: t('editor-losses-title'), paragraphs: [t('editor-losses-text', { name })] };
      if (losses.length > 0 && !(await ask({ ...question, warnings: losses, action: t('editor-losses-accept') })))
        return;
      this.open({ design, replaces: { id, name }, losses });
    });
  }

  store() {
    if (!this.draft?.isChanged) return localStorage.removeItem(STORED_AS);
    const { origin, name, drawing } = this.draft;
    try {
      localStorage.setItem(STORED_AS, JSON.stringify({ origin, name, drawing }));
    } catch {
      // The web view's storage is limited, and an older draft must not come back in this one's place.
      localStorage.removeItem(STORED_AS);
      toast.show(t('editor-not-kept'));
    }
  }

  close() {
    this.draft = undefined;
    this.store();
  }

  async discard() {
    const question = { title: t('editor-discard-title'), paragraphs: [t('editor-discard-text')], destructive: true };
    if (!this.draft?.isChanged || (await ask({ ...question, action: t('editor-discard') }))) this.close();
  }
}

export const editor = new Editor();
