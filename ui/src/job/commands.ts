import { asApiError, call } from '../api/call';
import type { JobAction, JobView, PlanCanceled, PlanView } from '../api/types';
import { launchOrAccept } from '../findings/accepting.svelte';
import { launchesAtOnce } from '../plan/draft';
import { confirmLaunch } from '../plan/launching';
import { routeOf } from '../routes/format';
import { navigation } from '../state/navigation.svelte';
import { ask } from '../state/questions.svelte';
import { docks } from '../state/station';
import { toast } from '../state/toast.svelte';
import { t } from '../text';
import { formatDateTime } from '../time/format';
import { epochMs } from '../time/zone';

const names = (job: JobView) => ({ plan: job.plan_name, dock: job.dock_name, route: routeOf(job) });

function confirm(action: JobAction, job: JobView) {
  const isOnGround = action === 'return_home' && job.phase === 'preparing';
  return ask({
    title: t('job-confirm-title', { action }),
    paragraphs: [isOnGround ? t('job-recall-preparing', names(job)) : t('job-confirm-text', { action, ...names(job) })],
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

async function launch(method: 'FlyAgain' | 'ResumeFlight', { id, plan }: JobView) {
  const launched = await launchOrAccept(plan, () => call(method, { id }));
  if (launched) navigation.job = launched.id;
}

/** Each asks the operator first. Settling and moving have forms of their own. */
export const commands: Record<Exclude<JobAction, 'settle' | 'move'>, (job: JobView) => Promise<void>> = {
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
    if (await confirm('fly_again', job)) await launch('FlyAgain', job);
  },
  async resume_flight(job) {
    if (await confirm('resume_flight', job)) await launch('ResumeFlight', job);
  },
};

/** Answers whether the job moved. Asks first only if the dock's lead would send it off at once. */
export async function moveJob(job: JobView, begin: string): Promise<boolean> {
  const lead_s = docks.value?.find(({ sn }) => sn === job.dock)?.lead_s ?? 0;
  const now = Date.now();
  if (epochMs(begin) > now && launchesAtOnce(job.kind, [{ begin, end: null }], lead_s, now)) {
    if (!(await confirmLaunch('immediate', names(job)))) return false;
  }
  const moved = await call('MoveJob', { id: job.id, begin });
  toast.show(t('move-done', { plan: moved.plan_name, when: formatDateTime(moved.begin, moved.zone) }));
  navigation.job = moved.id;
  return true;
}

export async function suspendOrResume({ id, name, suspended }: PlanView) {
  const action = suspended ? 'resume' : 'suspend';
  const confirmed = await ask({
    title: t('plan-switch-title', { action }),
    paragraphs: [t('plan-switch-text', { action, plan: name })],
    action: t('plan-switch', { action }),
  });
  if (confirmed) await call(suspended ? 'ResumePlan' : 'SuspendPlan', { id });
}

export async function cancelPlan(plan: PlanView) {
  const count = plan.future_jobs;
  // Stored jobs are not all that such a plan would fly.
  const isUncounted = plan.endless || plan.suspended;
  const confirmed = await ask({
    title: t('plan-cancel-title'),
    paragraphs: [
      isUncounted ? t('plan-cancel-all-text', { plan: plan.name }) : t('plan-cancel-text', { plan: plan.name, count }),
    ],
    action: isUncounted ? t('plan-cancel') : t('plan-cancel-confirm', { count }),
    destructive: true,
  });
  if (confirmed) await tellCanceled(await call('CancelPlan', { id: plan.id }));
}

export async function cancelFollowing(job: JobView) {
  const confirmed = await ask({
    title: t('plan-cancel-following-title'),
    paragraphs: [t('plan-cancel-following-text', { plan: job.plan_name, when: formatDateTime(job.begin, job.zone) })],
    action: t('plan-cancel-following'),
    destructive: true,
  });
  if (confirmed) await tellCanceled(await call('CancelPlan', { id: job.plan, from: job.begin }));
}

async function tellCanceled({ canceled, under_way }: PlanCanceled) {
  const outcome = t('plan-canceled', { count: canceled });
  if (under_way === 0) toast.show(outcome);
  else await ask({ title: outcome, paragraphs: [], warnings: [t('plan-still-under-way', { count: under_way })] });
}
