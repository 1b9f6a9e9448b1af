<script lang="ts">
  import { untrack } from 'svelte';
  import { Temporal } from 'temporal-polyfill';
  import type { JobView } from '../api/types';
  import DayField from '../plan/DayField.svelte';
  import { readDay } from '../plan/days';
  import { readClock } from '../plan/timing';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import { formatZone } from '../time/format';
  import { dayIn, drawable, timeIn } from '../time/zone';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import { moveJob } from './commands';

  const { job, onclose }: { job: JobView; onclose: () => void } = $props();
  const typed = $state(untrack(() => ({ day: dayIn(job.begin, job.zone), time: timeIn(job.begin, job.zone) })));
  const day = $derived(readDay(typed.day));
  const time = $derived(readClock(typed.time));
  const submission = new Submission();
  let tried = $state(false);

  const move = () =>
    submission.run(async () => {
      tried = true;
      if (!day || !time) return;
      const begin = Temporal.PlainDateTime.from(`${day}T${time}`).toZonedDateTime(drawable(job.zone));
      if (await moveJob(job, begin.toInstant().toString())) onclose();
    });
</script>

<FormDialog
  title={t('move-title')}
  size="small"
  action={t('move-confirm')}
  busy={submission.busy}
  error={submission.error?.message}
  {onclose}
  onsubmit={move}
>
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
  <p class="soft small">
    {t('plan-dock-time', { zone: formatZone(job.zone, job.begin) })}
    {#if job.end}<br />{t('move-keeps-window')}{/if}
  </p>
</FormDialog>
