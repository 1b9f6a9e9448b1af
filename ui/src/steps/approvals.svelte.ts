import type { ApprovalView, JobId } from '../api/types';
import { approvals } from '../state/station';

/** The approval that the operator is answering. It stays open if it lapses, so that the refusal says why. */
class Answering {
  approval = $state.raw<ApprovalView>();

  async open(job: JobId, step: string) {
    await approvals.reload();
    this.approval = approvals.value?.find((approval) => approval.job.id === job && approval.step === step);
  }
}

export const answering = new Answering();
