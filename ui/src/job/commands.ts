import { asApiError, call } from '../api/call';
import type { JobAction, JobView, PlanView } from '../api/types';
import { navigation } from '../state/navigation.svelte';
import { ask } from '../state/questions.svelte';
import { toast } from '../state/toast.svelte';
import { t } from '../text';

const names = (job: JobView) => ({ plan: job.plan_name, dock: job.dock_name, route: job.route_name });

function confirm(action: JobAction, job: JobView) {
  return ask({
    title: t('job-confirm-title', { action }),
    paragraphs: [t('job-confirm-text', { action, ...names(job) })],
    action: t('job-action', { action }),
    destructive: action === 'cancel',
  });
}

async function cancel(job: JobView) {
  if (!(await confirm('cancel', job))) return;
  try {
    await call('CancelJob', { id: job.id });
  } catch (thrown) {
    const { code, message } = asApiError(thrown);
    if (code !== 'already_launched') throw thrown;
    const action = t('job-action', { action: 'return_home' });
    if (await ask({ title: t('job-already-launched'), paragraphs: [message], action })) {
      await call('ReturnHome', { id: job.id });
    }
  }
}

/** Each asks the operator first. Settling has a form of its own. */
export const commands: Record<Exclude<JobAction, 'settle'>, (job: JobView) => Promise<void>> = {
  cancel,
  async pause(job) {
    if (await confirm('pause', job)) await call('PauseJob', { id: job.id });
  },
  async resume(job) {
    if (await confirm('resume', job)) await call('ResumeJob', { id: job.id });
  },
  async return_home(job) {
    if (await confirm('return_home', job)) await call('ReturnHome', { id: job.id });
  },
  async fly_again(job) {
    if (await confirm('fly_again', job)) navigation.job = (await call('FlyAgain', { id: job.id })).id;
  },
};

export async function cancelPlan(plan: PlanView) {
  const confirmed = await ask({
    title: t('plan-cancel-title'),
    paragraphs: [t('plan-cancel-text', { plan: plan.name, count: plan.future_jobs })],
    action: t('plan-cancel-confirm', { count: plan.future_jobs }),
    destructive: true,
  });
  if (!confirmed) return;
  const { canceled, under_way } = await call('CancelPlan', { id: plan.id });
  const outcome = t('plan-canceled', { count: canceled });
  if (under_way === 0) toast.show(outcome);
  else await ask({ title: outcome, paragraphs: [], warnings: [t('plan-still-under-way', { count: under_way })] });
}
