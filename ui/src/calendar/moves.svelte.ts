import { asApiError, call } from '../api/call';
import type { JobId, JobView } from '../api/types';
import { navigation } from '../state/navigation.svelte';
import { ask } from '../state/questions.svelte';
import { docks } from '../state/station';
import { toast } from '../state/toast.svelte';
import { t } from '../text';
import { formatFromNow } from '../time/format';
import { epochMs } from '../time/zone';
import { jobIdOf, type Entry } from './entry';
import type { JobFeed, Placement } from './feed.svelte';
import { timestamp } from './span';
import { dockDateTime } from './words';

/** A slip of the hand must not launch an aircraft before there is time to undo it. */
const ASK_WITHIN_MS = 5 * 60_000;

interface Move {
  entry: Entry;
  begin: number;
}

/** Moves jobs, and moves them back. */
class Moves {
  /** Shown in its new place while the operator or the station decides. */
  pending = $state.raw<Move & { byKeyboard: boolean }>();
  /** The entry that takes the keyboard's focus when it is next drawn. */
  focus = $state<string>();
  #sending = false;
  #undoable: Move[] = [];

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
    if (!entry || begin === epochMs(entry.begin)) return this.abandon();
    await this.#send({ entry, begin }, async (job) => {
      const back = { entry: { ...entry, id: job.id, later: false }, begin: epochMs(entry.begin) };
      this.#undoable.push(back);
      const undo = { label: t('calendar-undo'), run: this.undo };
      toast.show(t('calendar-moved', { plan: entry.plan_name, time: dockDateTime(begin, entry.zone) }), undo);
      await feed.loading.reload();
    });
  }

  undo = async () => {
    const back = this.#sending ? undefined : this.#undoable.pop();
    if (!back) return;
    const { entry, begin } = back;
    toast.hide();
    await this.#send(back, () => {
      toast.show(t('calendar-moved-back', { plan: entry.plan_name, time: dockDateTime(begin, entry.zone) }));
    });
  };

  async #send({ entry, begin }: Move, then: (job: JobView) => unknown) {
    if (this.#sending) return;
    this.#sending = true;
    this.pending = { entry, begin, byKeyboard: false };
    let refusal;
    try {
      if (begin <= Date.now()) throw new Error(t('calendar-move-past', { time: dockDateTime(begin, entry.zone) }));
      if (await confirmedIfSoon(entry, begin)) {
        const id = await jobIdOf(entry);
        const job = await call('MoveJob', { id, begin: timestamp(begin) });
        if (this.focus === entry.id) this.focus = job.id;
        this.#follow(id, job.id);
        await then(job);
      }
    } catch (thrown) {
      refusal = asApiError(thrown).message;
    }
    this.pending = undefined;
    this.#sending = false;
    if (refusal) await ask({ title: t('calendar-not-moved'), paragraphs: [refusal] });
  }

  /** A moved job is a new job. */
  #follow(old: JobId, successor: JobId) {
    if (navigation.job === old) navigation.job = successor;
    for (const { entry } of this.#undoable) if (entry.id === old) entry.id = successor;
  }
}

async function confirmedIfSoon(entry: Entry, begin: number): Promise<boolean> {
  const lead_s = docks.value?.find(({ sn }) => sn === entry.dock)?.lead_s ?? 0;
  if (begin - lead_s * 1000 - Date.now() > ASK_WITHIN_MS) return true;
  const names = { plan: entry.plan_name, dock: entry.dock_name, when: formatFromNow(begin, Date.now()) };
  return ask({
    title: t('calendar-move-soon-title'),
    paragraphs: [t('calendar-move-soon-text', names)],
    action: t('calendar-move-soon-confirm'),
  });
}

export const moves = new Moves();
