import type { Impact } from '../api/types';
import { ask } from '../state/questions.svelte';
import { t } from '../text';

/** Shows what a change would do, or why it cannot be made now. An edit with no consequences needs no question. */
async function confirmImpact({ blocked, consequences }: Impact, title: string, action: string, destructive: boolean) {
  if (blocked) return ask({ title: t('impact-blocked'), paragraphs: [blocked] });
  if (consequences.length === 0 && !destructive) return true;
  const paragraphs = consequences.length > 0 ? consequences : [t('impact-none')];
  return ask({ title, paragraphs, action, destructive });
}

export const confirmEdit = (name: string, impact: Impact) =>
  confirmImpact(impact, t('impact-edit-title', { name }), t('save-changes'), false);

export const confirmRemoval = (name: string, impact: Impact) =>
  confirmImpact(impact, t('remove-title', { name }), t('remove'), true);
