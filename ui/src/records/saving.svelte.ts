import { invoke } from '@tauri-apps/api/core';
import type { Export } from '../api/types';
import { Submission } from '../state/submission.svelte';

/** An export on its way to the disk, and where it went. */
export class Saving {
  readonly work = new Submission();
  path = $state<string>();

  save = (request: Export) =>
    this.work.run(async () => {
      this.path = undefined;
      this.path = await invoke<string>('save_export', { request });
    });

  show = () => this.work.run(() => invoke('open_export_folder'));
}
