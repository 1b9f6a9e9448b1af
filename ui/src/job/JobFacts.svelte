<script lang="ts">
  import type { JobView, PlanView } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { routes } from '../state/station';
  import { t } from '../text';
  import { formatDate, formatDateTime, formatDuration, formatTimes, formatZone } from '../time/format';

  const { job, plan }: { job: JobView; plan: PlanView | undefined } = $props();
  const routeExists = $derived(routes.value?.some((route) => route.id === job.route));
</script>

<dl class="facts">
  <dt>{job.end ? t('job-window') : t('job-time')}</dt>
  <dd>
    {t('date-time', { date: formatDate(job.begin, job.zone), time: formatTimes(job, job.zone) })}
    <p class="soft small">{formatZone(job.zone, job.begin)}</p>
  </dd>
  <dt>{t('dock')}</dt>
  <dd>{job.dock_name}</dd>
  <dt>{t('route')}</dt>
  <dd>
    {#if routeExists}
      <button class="link" onclick={() => navigation.showRoute(job.route)}>{job.route_name}</button>
    {:else}
      {job.route_name}
    {/if}
    <span class="soft duration">· {t('about-duration', { duration: formatDuration(job.duration_s) })}</span>
  </dd>
  <dt>{t('plan-trigger')}</dt>
  <dd>
    {t('trigger-kind', { kind: job.kind })}
    {#if job.kind === 'conditional' && plan?.trigger.kind === 'conditional'}
      {const { min_battery, min_storage_mb } = $derived(plan.trigger)}
      <span class="soft">
        · {t('job-needs-battery', { percent: min_battery })}
        {#if min_storage_mb}· {t('job-needs-storage', { megabytes: min_storage_mb })}{/if}
      </span>
    {/if}
  </dd>
  {#if plan}
    <dt>{t('job-options')}</dt>
    <dd>
      {t('job-return-altitude', { metres: plan.rth_altitude })} · {t('positioning', { positioning: plan.positioning })}
    </dd>
  {/if}
  {#if job.launched}
    <dt>{t('job-launched')}</dt>
    <dd>{formatDateTime(job.launched, job.zone)}</dd>
  {/if}
  {#if job.ended}
    <dt>{t('job-ended')}</dt>
    <dd>{formatDateTime(job.ended, job.zone)}</dd>
  {/if}
  {#if job.attempt > 1}
    <dt>{t('job-attempt')}</dt>
    <dd>{job.attempt}</dd>
  {/if}
  {#if job.code}
    <dt>{t('job-code')}</dt>
    <dd>{job.code}</dd>
  {/if}
  {#if job.follows}
    <dt>{t('job-follows')}</dt>
    <dd>
      <button class="link" onclick={() => (navigation.job = job.follows ?? undefined)}>{t('job-earlier')}</button>
    </dd>
  {/if}
  {#if job.followed_by}
    <dt>{t('job-followed-by')}</dt>
    <dd>
      <button class="link" onclick={() => (navigation.job = job.followed_by ?? undefined)}>{t('job-later')}</button>
    </dd>
  {/if}
</dl>

<style>
  dl {
    padding-top: 14px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }

  .duration {
    white-space: nowrap;
  }
</style>
