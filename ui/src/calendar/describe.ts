import { statusOf } from '../job/status';
import { t } from '../text';
import { formatDateTime, formatDuration, formatTimes } from '../time/format';
import { inZone, computerZone, toWall, type Instant } from '../time/zone';
import type { Entry } from './entry';
import { flies } from './span';

/** A time of a dock in `zone`, with its offset if clocks in the zone `around` it read otherwise. */
export function labelled(time: string, at: Instant, zone: string, around: string): string {
  if (toWall(at, zone) === toWall(at, around)) return time;
  return t('calendar-time-in-zone', { time, offset: inZone(at, zone).offset.replace('-', '−') });
}

export const dockDateTime = (at: Instant, zone: string) => labelled(formatDateTime(at, zone), at, zone, computerZone);

export const timesOf = (job: Entry, around: string) =>
  labelled(formatTimes(job, job.zone), job.begin, job.zone, around);

export function stateOf(job: Entry): string {
  const state = statusOf(job);
  return job.later && state === 'planned' ? t('calendar-later') : t('job-state', { state });
}

export function progressOf(job: Entry): string {
  const { percent } = job;
  return percent === null ? stateOf(job) : t('job-state-percent', { state: stateOf(job), percent });
}

export function nameOf({ plan_name: plan, part }: Entry): string {
  return part > 1 ? t('calendar-part', { plan, part }) : plan;
}

export const conflictOf = ({ conflict: kind }: Entry) => kind && t('calendar-conflict', { kind });

export function estimateOf({ pace }: Entry): string {
  const durations = { flight: formatDuration(pace.flight_s), recharge: formatDuration(pace.recharge_s) };
  if (pace.parts) return t('mission-estimate', { ...durations, parts: pace.parts });
  return pace.learnt ? t('calendar-estimate-measured', durations) : t('calendar-estimate-computed', durations);
}

/** All about a job, for a tooltip and a screen reader. */
export function summaryOf(job: Entry, isSelected: boolean): string {
  const facts = { plan: nameOf(job), dock: job.dock_name, time: timesOf(job, computerZone), state: stateOf(job) };
  const lines = [
    t('calendar-job-summary', facts),
    isSelected && t('selection-selected'),
    conflictOf(job),
    (job.later || job.blocked) && job.reason,
    flies(job) && estimateOf(job),
  ];
  const { station, present, confirmed } = job.stored?.elsewhere ?? {};
  if (station && confirmed && !present)
    lines.push(t('job-last-confirmed', { station, when: formatDateTime(confirmed, computerZone) }));
  return lines.filter(Boolean).join('\n');
}

export const blackoutName = (name: string | null) =>
  name ? t('calendar-blackout-named', { name }) : t('calendar-blackout');
