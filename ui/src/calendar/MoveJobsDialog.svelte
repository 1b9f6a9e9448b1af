<script lang="ts">
  import { untrack } from 'svelte';
  import DayField from '../plan/DayField.svelte';
  import { readDay } from '../plan/days';
  import { readClock } from '../plan/timing';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import { dayIn, instantAt, timeIn, toWall } from '../time/zone';
  import Callout from '../widgets/Callout.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import type { Change, Target } from './change';
  import ChangeList from './ChangeList.svelte';
  import ReasonField from './ReasonField.svelte';
  import { DAY_MS, shifted } from './shift';

  interface Props {
    /** By time. */
    jobs: Target[];
    /** How far they were dragged, by the clock. With none, the next day is offered. */
    by_ms: number;
    isFiltered: boolean;
    onapply: (changes: Change[], reason: string) => Promise<void>;
    onclose: () => void;
  }

  const { jobs: selected, by_ms, isFiltered, onapply, onclose }: Props = $props();
  // A job that launches while the operator types must be reported, not dropped from the list.
  const jobs = untrack(() => selected);
  const [first = { begin: Date.now(), zone: 'UTC' }] = jobs;
  // Readings of the dock's clock, as in `toWall`. The field has no fractions of a second.
  const from = Math.floor(toWall(first.begin, first.zone) / 1000) * 1000;
  const offered = from + untrack(() => by_ms || DAY_MS);
  const typed = $state({ day: dayIn(offered, 'UTC'), time: timeIn(offered, 'UTC'), reason: '' });
  const day = $derived(readDay(typed.day));
  const time = $derived(readClock(typed.time));
  const shift_ms = $derived(day && time ? instantAt(day, time, 'UTC') - from : 0);
  const moves = $derived(jobs.map((job) => ({ kind: 'move' as const, job, begin: shifted(job, shift_ms) })));
  const missed = jobs.filter((job) => job.can_reschedule).length;
  const submission = new Submission();
  let tried = $state(false);

  const move = () =>
    submission.run(async () => {
      tried = true;
      if (!day || !time) return;
      if (shift_ms === 0) throw new Error(t('changes-same-time'));
      const count = moves.filter(({ begin }) => begin <= Date.now()).length;
      if (count > 0) throw new Error(t('changes-in-past', { count }));
      await onapply(moves, typed.reason);
    });
</script>

<FormDialog
  title={t('changes-title', { kind: 'move' })}
  size="wide"
  action={t('changes-confirm', { kind: 'move', count: jobs.length })}
  busy={submission.busy}
  slow
  error={submission.error?.message}
  {onclose}
  onsubmit={move}
>
  <p>{t('changes-move-text')}</p>
  <div class="pair">
    <DayField label={t('move-day')} error={tried && !day ? t('day-unreadable') : undefined} bind:value={typed.day} />
    <TextField
      label={t('job-time')}
      error={tried && !time ? t('time-unreadable') : undefined}
      placeholder={t('time-placeholder')}
      bind:value={typed.time}
      data-first-focus
    />
  </div>
  <ChangeList changes={moves} {isFiltered} />
  {#if missed > 0}<Callout tone="info" text={t('changes-reschedules', { count: missed })} />{/if}
  <ReasonField bind:value={typed.reason} />
</FormDialog>
