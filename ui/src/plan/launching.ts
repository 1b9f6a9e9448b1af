import type { Trigger } from '../api/types';
import { ask } from '../state/questions.svelte';
import { t } from '../text';

/** The question before anything that can send an aircraft off at once. */
export function confirmLaunch(
  kind: Trigger['kind'],
  names: { dock: string; route: string },
  { afterSteps = false, warnings = [] as string[] } = {},
): Promise<boolean> {
  return ask({
    title: t('launch-title', { kind }),
    paragraphs: [
      t('launch-text', { kind, ...names }),
      ...(afterSteps ? [t('launch-after-steps')] : []),
      t('launch-check-area'),
    ],
    warnings,
    action: t('launch-confirm', { kind }),
  });
}
