import { call } from '../api/call';
import type { AreaView, NewArea } from '../api/types';
import { plansStoppedBy } from '../findings/stopped';
import { ask } from '../state/questions.svelte';
import { areas as stored } from '../state/station';
import { t } from '../text';

/**
 * Adds the areas once the operator has seen what follows, or answers with none. Areas from a file come with `leftOut`,
 * and are always asked about.
 */
export async function confirmAndAdd(areas: NewArea[], leftOut?: string[]): Promise<AreaView[]> {
  const stopped = await plansStoppedBy({ areas });
  const isFirst = !stored.value?.length;
  if (leftOut || isFirst || stopped.warnings.length > 0) {
    const confirmed = await ask({
      title: t('areas-import-title', { count: areas.length }),
      notes: [...(leftOut ?? []), ...(isFirst ? [t('areas-first')] : [])],
      paragraphs: stopped.paragraphs.length > 0 ? stopped.paragraphs : [t('stopped-none')],
      warnings: stopped.warnings,
      action: t('add'),
    });
    if (!confirmed) return [];
  }
  return call('AddAreas', { areas });
}
