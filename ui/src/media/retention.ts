import { ask } from '../state/questions.svelte';
import { t } from '../text';

/** Asks before a retention rule is made or shortened, since saving it deletes files at once. */
export async function confirmDeletion(daysBefore: number | null, days: number | null): Promise<boolean> {
  if (days === null || days >= (daysBefore ?? Infinity)) return true;
  return ask({
    title: t('media-retention-title'),
    paragraphs: [t('media-retention-text', { days })],
    action: t('media-retention-confirm'),
    destructive: true,
  });
}
