import { call } from '../api/call';
import type { DockCheck, Serial } from '../api/types';
import { Submission } from '../state/submission.svelte';

/** A dock's check and its last result. It outlives its dialog, since it can take over a minute. */
class Check {
  readonly work = new Submission();
  result = $state.raw<DockCheck>();
  readonly #sn: Serial;

  constructor(sn: Serial) {
    this.#sn = sn;
  }

  run = () =>
    this.work.run(async () => {
      this.result = undefined;
      this.result = await call('CheckDock', { sn: this.#sn });
    });
}

const checks: Record<Serial, Check> = Object.create(null);

export const checkOf = (sn: Serial) => (checks[sn] ??= new Check(sn));
