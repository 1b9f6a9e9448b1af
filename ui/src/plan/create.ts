import { call } from '../api/call';
import type { CreatePlan, DockView, PlanCreated, RouteView } from '../api/types';
import { ask } from '../state/questions.svelte';
import { t } from '../text';
import { launchesAtOnce } from './draft';
import { confirmLaunch } from './launching';

/** Creates the plan, unless it has warnings or launches at once and the operator then backs out. */
export async function confirmAndCreate(
  request: CreatePlan,
  dock: DockView,
  route: RouteView,
): Promise<PlanCreated | undefined> {
  // The form's own preview may be a keystroke, or a window's opening, behind.
  const preview = await call('PreviewPlan', request);
  const warnings = preview.warnings.map(({ message }) => message);
  const { kind } = request.trigger;
  const names = { dock: dock.name, route: route.name };

  let confirmed = true;
  if (launchesAtOnce(kind, preview.jobs, dock.lead_s, Date.now())) {
    confirmed = await confirmLaunch(kind, names, { afterSteps: request.before !== undefined, warnings });
  } else if (warnings.length > 0) {
    confirmed = await ask({
      title: request.replaces ? t('plan-edit-warnings-title') : t('plan-warnings-title'),
      paragraphs: [],
      warnings,
      action: request.replaces ? t('plan-save-anyway') : t('plan-create-anyway'),
    });
  }
  return confirmed ? call('CreatePlan', request) : undefined;
}
