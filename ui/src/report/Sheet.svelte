<script lang="ts">
  import { formatLength, routeOf, routeSummary } from '../routes/format';
  import { statusOf } from '../job/status';
  import { t } from '../text';
  import { formatClock, formatDate, formatDuration, formatTimes, formatZone } from '../time/format';
  import { type Instant } from '../time/zone';
  import { figuresOf } from './figures';
  import type { Flight } from './flight';
  import Legend from './Legend.svelte';
  import type { Picture } from './MapPicture.svelte';
  import { summaryOf } from './mission';
  import PartsTable from './PartsTable.svelte';
  import PreflightFacts from './PreflightFacts.svelte';
  import './sheet.css';
  import WeatherTable from './WeatherTable.svelte';

  const MAX_HISTORY = 7;

  const { flight, picture }: { flight: Flight; picture: Picture | undefined } = $props();
  const { job, parts, route, track, gaps, history, pilots, media, photos } = $derived(flight);
  const isMission = $derived(parts.length > 1);
  const last = $derived(parts.at(-1) ?? job);
  const { result, flights, air_s, percent } = $derived(summaryOf(parts));
  const figures = $derived(figuresOf(track.points));
  const hasFlown = $derived(job.launched !== null || track.points.length > 0);
  const made = Date.now();

  // Always with the year, since paper is kept.
  const dated = (at: Instant, time = formatClock(at, job.zone)) =>
    t('date-time', { date: formatDate(at, job.zone), time });
</script>

{#snippet fact(label: string, value: string | number | false | null | undefined)}
  {#if value}<dt>{label}</dt>
    <dd>{value}</dd>{/if}
{/snippet}

<header>
  <p class="note">{isMission ? t('mission-report') : t('report')}</p>
  <h1>{job.plan_name}</h1>
</header>
{#if job.rehearsal}<p class="rehearsal">{t('report-rehearsal')}</p>{/if}
<p class="result">
  {#if !isMission}
    <strong>{t('job-state', { state: statusOf(job) })}</strong> · {job.reason}
  {:else if result}
    <strong>{t('job-state', { state: result })}</strong> · {t('mission-part', { part: last.part })} · {last.reason}
  {:else}
    <strong>{t('mission-in-progress')}</strong> · {last.reason}
  {/if}
</p>

<div class="columns">
  <section>
    <h2>{t('job')}</h2>
    <dl>
      {@render fact(t('dock'), `${job.dock_name} (${job.dock})`)}
      {@render fact(t('route'), routeOf(job))}
      {@render fact(t('report-as-planned'), routeSummary(route.route))}
      {@render fact(t('records-pilot'), pilots.join(', ') || t('duty-nobody'))}
      {@render fact(t('job-attempt'), job.attempt > 1 && job.attempt)}
      {@render fact(t('mission-report-take-offs'), isMission && flights)}
      {@render fact(t('job-code'), last.code)}
    </dl>
  </section>
  <section>
    <h2>{t('report-times')}</h2>
    <dl>
      {@render fact(t('report-planned'), dated(job.begin, formatTimes(job, job.zone)))}
      {@render fact(t('job-launched'), job.launched ? dated(job.launched) : t('report-no-launch'))}
      {@render fact(t('job-ended'), last.ended && dated(last.ended))}
      {#if isMission}
        {@render fact(t('mission-report-air-time'), formatDuration(air_s))}
      {:else if job.launched && job.ended}
        {@render fact(t('report-duration'), formatDuration(air_s))}
      {/if}
      {@render fact(t('report-zone'), formatZone(job.zone, job.begin))}
    </dl>
  </section>
</div>

{#if picture}
  <figure class="overview">
    <img src={picture.image} alt={t('track-map-label')} />
    <figcaption>
      <Legend {track} />
      <span>{t('report-map-width', { width: formatLength(picture.width_m) })} · {picture.credits}</span>
    </figcaption>
  </figure>
{/if}

{#if hasFlown}
  <div class="columns">
    <section>
      <h2>{t('track')}</h2>
      <dl>
        {@render fact(t('job-progress'), percent !== null && t('percent', { percent }))}
        {@render fact(t('report-distance'), track.points.length > 1 && formatLength(figures.length_m))}
        {@render fact(
          t('report-highest'),
          figures.highest_m !== undefined && t('report-above', { metres: figures.highest_m }),
        )}
        {@render fact(t('dock-battery'), !isMission && figures.battery && t('report-battery', figures.battery))}
      </dl>
      {#if track.points.length === 0}<p class="note">{t('track-none')}</p>{/if}
      {#if gaps > 0}<p class="note">{t('track-gaps', { count: gaps })}</p>{/if}
      {#if track.full}<p class="note">{t('track-full')}</p>{/if}
    </section>
    <section>
      <h2>{t('report-weather')}</h2>
      <WeatherTable weather={track.weather} />
    </section>
  </div>
{/if}

{#if track.preflight}
  <section>
    <h2>{isMission ? t('preflight-of-first') : t('preflight')}</h2>
    <PreflightFacts preflight={track.preflight} {dated} />
  </section>
{/if}

{#if hasFlown || media.received > 0}
  {const { received, expected } = $derived(media)}
  <section>
    <h2>
      {t('media')}
      <span class="note">
        · {expected === null ? t('media-received', { received }) : t('media-received-of', { received, expected })}
      </span>
    </h2>
    <div class="photos">
      {#each photos as { id, name, image } (id)}
        <figure>
          <img src={image} alt={t('report-photo')} />
          <figcaption>{name}</figcaption>
        </figure>
      {/each}
    </div>
  </section>
{/if}

{#if isMission}<PartsTable {parts} {dated} />{:else}
  <section>
    <h2>
      {t('job-history')}
      {#if history.length > MAX_HISTORY}
        <span class="note">· {t('report-last-of', { shown: MAX_HISTORY, count: history.length })}</span>
      {/if}
    </h2>
    <table>
      <tbody>
        {#each history.slice(-MAX_HISTORY) as { at, state, reason }, index (index)}
          <tr>
            <th scope="row">{dated(at)}</th>
            <td>{t('job-state', { state })}</td>
            <td class="reason">{reason}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<footer>{t('report-made', { when: dated(made), id: job.id })}</footer>
