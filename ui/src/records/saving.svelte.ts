import { invoke, type InvokeArgs } from '@tauri-apps/api/core';
import type { Export, JobId } from '../api/types';
import { Submission } from '../state/submission.svelte';

/** An export on its way to the disk, and where it went. */
export class Saving {
  readonly work = new Submission();
  path = $state<string>();

  save = (request: Export) => this.#saveBy('save_export', { request });

  saveReport = (job: JobId, html: string) => this.#saveBy('save_report', { job, html });

  #saveBy(command: string, what: InvokeArgs) {
    return this.work.run(async () => {
      this.path = undefined;
      this.path = await invoke<string>(command, what);
    });
  }

  show = () => this.work.run(() => invoke('open_export_folder'));
}
