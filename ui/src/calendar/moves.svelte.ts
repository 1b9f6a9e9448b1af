import { epochMs, toWall } from '../time/zone';
import { applyChanges } from './changes.svelte';
import type { Entry } from './entry';
import type { JobFeed, Placement } from './feed.svelte';
import { selection } from './selection.svelte';

/** Moves a job by a drag or by the keyboard. */
class Moves {
  /** Shown in its new place while the operator or the station decides. */
  pending = $state.raw<{ entry: Entry; begin: number; byKeyboard: boolean }>();
  /** The entry that takes the keyboard's focus when it is next drawn. */
  focus = $state<string>();
  #sending = false;

  /** Where each job shows. */
  placed(placements: Placement[]): Placement[] {
    const { pending } = this;
    if (!pending) return placements;
    const shifted = (job: Placement) => ({ ...job, start: pending.begin, end: pending.begin + job.end - job.start });
    return placements.map((job) => (job.id === pending.entry.id ? shifted(job) : job));
  }

  /** Shows a move, and does not make it yet. */
  propose(entry: Entry, begin: number) {
    if (this.#sending) return;
    this.pending = { entry, begin, byKeyboard: true };
    this.focus = entry.id;
  }

  abandon() {
    if (!this.#sending) this.pending = undefined;
  }

  async move(entry: Entry | undefined, begin: number, feed: JobFeed) {
    if (!entry || begin === epochMs(entry.begin) || this.#sending) return this.abandon();
    if (selection.has(entry.id) && selection.movable.length > 1) {
      selection.dialog = { kind: 'move', by_ms: toWall(begin, entry.zone) - toWall(entry.begin, entry.zone) };
      return this.abandon();
    }
    this.#sending = true;
    this.pending = { entry, begin, byKeyboard: false };
    const [moved] = await applyChanges([{ kind: 'move', job: entry, begin }]);
    if (moved && this.focus === entry.id) this.focus = moved.result.id;
    if (moved) await feed.loading.reload();
    this.pending = undefined;
    this.#sending = false;
  }
}

export const moves = new Moves();
