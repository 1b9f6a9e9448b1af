import { asApiError, call } from '../api/call';
import type { Accept, FindingView, PlanId } from '../api/types';
import { t } from '../text';
import { unaccepted } from './findings';

export interface AcceptQuestion {
  title: string;
  text: string;
  findings: FindingView[];
  warnings?: string[];
  /** The label of the button that accepts. */
  action: string;
  /** The label of a button that goes ahead without accepting. */
  skip?: string;
  /** Runs while the dialog is open, so that a refusal does not lose the typed reason. */
  store?: (accept: Accept) => Promise<unknown>;
}

export type AcceptAnswer = Accept | 'skipped' | undefined;

class Accepting {
  open = $state.raw<AcceptQuestion & { answer: (answer: AcceptAnswer) => void }>();

  ask(question: AcceptQuestion): Promise<AcceptAnswer> {
    this.open?.answer(undefined);
    return new Promise((resolve) => {
      const answer = (given: AcceptAnswer) => {
        this.open = undefined;
        resolve(given);
      };
      this.open = { ...question, answer };
    });
  }
}

export const accepting = new Accepting();

const storeFor = (id: PlanId) => (accept: Accept) => call('AcceptFindings', { id, ...accept });

export function acceptForPlan({ id, name, findings }: { id: PlanId; name: string; findings: FindingView[] }) {
  return accepting.ask({
    title: t('accept-title', { plan: name }),
    text: t('accept-text'),
    findings: unaccepted(findings),
    action: t('accept-confirm'),
    store: storeFor(id),
  });
}

/** If findings block the launch, offers to accept them and tries once more. Nothing if the operator backs out. */
export async function launchOrAccept<Job>(plan: PlanId, launch: () => Promise<Job>): Promise<Job | undefined> {
  try {
    return await launch();
  } catch (thrown) {
    if (asApiError(thrown).code !== 'blocked') throw thrown;
    const findings = unaccepted((await call('GetPlan', { id: plan })).findings);
    if (findings.length === 0) throw thrown;
    const question = { title: t('accept-launch-title'), text: t('accept-launch-text'), action: t('accept-launch') };
    return (await accepting.ask({ ...question, findings, store: storeFor(plan) })) && launch();
  }
}
