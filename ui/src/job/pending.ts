import { SvelteSet } from 'svelte/reactivity';
import type { JobAction, JobView } from '../api/types';
import { reportingFailure } from '../state/questions.svelte';
import { t } from '../text';
import { commands } from './commands';

/** The commands on their way to one job. Each waits alone, so that a slow pause never blocks return-home. */
export class PendingCommands {
  readonly #actions = new SvelteSet<JobAction>();

  has(action: JobAction): boolean {
    return this.#actions.has(action);
  }

  async perform(action: keyof typeof commands, job: JobView) {
    if (this.has(action)) return;
    this.#actions.add(action);
    await reportingFailure(t('job-action-failed', { action }), () => commands[action](job));
    this.#actions.delete(action);
  }
}
