import type { Impact } from '../api/types';
import { capped } from '../findings/stopped';
import { ask } from '../state/questions.svelte';
import { t } from '../text';

/** Shows what a change would do, or why it cannot be made now. An edit with no consequences needs no question. */
async function confirmImpact(impact: Impact, title: string, action: string, destructive: boolean) {
  const { blocked, consequences, stopped_plans: stopped } = impact;
  if (blocked) return ask({ title: t('impact-blocked'), paragraphs: [blocked] });
  const effects = stopped.length > 0 ? [...consequences, t('impact-stops', { count: stopped.length })] : consequences;
  if (effects.length === 0 && !destructive) return true;
  const paragraphs = effects.length > 0 ? effects : [t('impact-none')];
  return ask({ title, paragraphs, warnings: capped(stopped), action, destructive });
}

export const confirmEdit = (name: string, impact: Impact) =>
  confirmImpact(impact, t('impact-edit-title', { name }), t('save-changes'), false);

export const confirmRemoval = (name: string, impact: Impact) =>
  confirmImpact(impact, t('remove-title', { name }), t('remove'), true);
