<script lang="ts">
  import { call } from '../api/call';
  import type { Serial } from '../api/types';
  import { reloadEvery } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import { formatDuration } from '../time/format';
  import Callout from '../widgets/Callout.svelte';
  import Loaded from '../widgets/Loaded.svelte';

  const REFRESH_MS = 1000;
  /** An aircraft reports every two seconds. */
  const STALE_S = 6;

  const { sn }: { sn: Serial } = $props();
  const view = new Resource(() => call('GetTelemetry', { sn }));

  $effect(() => reloadEvery(view, REFRESH_MS));

  const metres = (metres: number) => t('metres', { metres });
  const speed = (speed: number) => t('metres-per-second', { speed });
  const percent = (percent: number) => t('percent', { percent });
  const heading = (degrees: number) => t('live-degrees', { degrees: (Math.round(degrees) + 360) % 360 });
  const position = (degrees: [number, number]) => degrees.map((part) => part.toFixed(6)).join(', ');
</script>

{#snippet reading(label: string, value: string | false)}
  <div>
    <dt class="soft small">{label}</dt>
    <dd title={value ? undefined : t('dock-not-reported')}>{value || '–'}</dd>
  </div>
{/snippet}

<section class="card stack" aria-label={t('live-telemetry')}>
  <Loaded resource={view}>
    {#snippet children({ telemetry: now, age_s })}
      {const isStale = $derived(age_s === null || age_s > STALE_S)}
      <dl class={{ soft: isStale }}>
        {@render reading(t('live-height'), now.height_m !== null && metres(now.height_m))}
        {@render reading(t('live-speed'), now.speed_mps !== null && speed(now.speed_mps))}
        {@render reading(t('live-climb'), now.climb_mps !== null && speed(now.climb_mps))}
        {@render reading(t('dock-battery'), now.battery_percent !== null && percent(now.battery_percent))}
        {@render reading(t('live-distance'), now.home_distance_m !== null && metres(now.home_distance_m))}
        {@render reading(t('live-heading'), now.heading_deg !== null && heading(now.heading_deg))}
        {@render reading(t('dock-wind'), now.wind_mps !== null && speed(now.wind_mps))}
        {@render reading(t('live-position'), now.position !== null && position(now.position))}
      </dl>
      {#if age_s === null}
        <Callout tone="info" text={t('live-unheard')} />
      {:else if isStale}
        <!-- Not announced, or it would be read out every second. -->
        <p class="stale small">{t('live-stale', { duration: formatDuration(age_s) })}</p>
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    flex: 1;
    padding: 14px 16px;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 14px 8px;
  }

  dd {
    font-size: 17px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  div:last-child {
    grid-column: span 2;
  }

  div:last-child dd {
    font-size: 13px;
    line-height: 25px;
    user-select: text;
  }

  .stale {
    color: var(--warning);
    font-weight: 600;
  }
</style>
