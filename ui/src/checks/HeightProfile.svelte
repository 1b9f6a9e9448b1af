<!-- @component A flight from the side, over the ground. -->
<script lang="ts">
  import type { HeightProfile, ProfilePoint } from '../api/types';
  import { formatLength } from '../routes/format';
  import { t } from '../text';

  const HEADROOM_M = 10;

  const { profile }: { profile: HeightProfile } = $props();
  const { points, heights_above: zero, lowest_m, highest_m, geoid_m } = $derived(profile);
  let pointed = $state.raw<ProfilePoint>();

  const length = $derived(Math.max(points.at(-1)?.distance_m ?? 0, 1));
  const heights = $derived(points.flatMap(({ flight_m, ground_m }) => [flight_m ?? [], ground_m ?? []].flat()));
  const low = $derived(Math.floor(zero === 'sea_level' ? Math.min(...heights) - HEADROOM_M : Math.min(0, ...heights)));
  const high = $derived(Math.ceil(Math.max(...heights) + HEADROOM_M));

  /** The stretches along which a height is known, in the picture's coordinates. */
  function stretches(heightOf: (point: ProfilePoint) => number | null): [number, number][][] {
    const found: [number, number][][] = [[]];
    for (const point of points) {
      const height = heightOf(point);
      if (height === null) found.push([]);
      else found.at(-1)?.push([point.distance_m, high - height]);
    }
    return found.filter((stretch) => stretch.length > 0);
  }

  const lines = (heightOf: (point: ProfilePoint) => number | null) =>
    stretches(heightOf)
      .map((stretch) => `M${stretch.join('L')}`)
      .join('');
  const ground = $derived(
    stretches(({ ground_m }) => ground_m)
      .map((stretch) => `M${stretch.join('L')}V${high - low}H${stretch[0]?.[0]}Z`)
      .join(''),
  );

  function point(event: PointerEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const off = ({ distance_m }: ProfilePoint) => Math.abs(distance_m - ((event.clientX - left) / width) * length);
    pointed = points.reduce((best, next) => (off(next) < off(best) ? next : best));
  }

  const caption = $derived.by(() => {
    const { flight_m: metres = null, ground_m = null } = pointed ?? {};
    if (metres === null) {
      const range = lowest_m !== null && highest_m !== null ? { lowest: lowest_m, highest: highest_m } : undefined;
      return [t('profile-zero', { zero }), range && t('profile-clearance', range)];
    }
    return [
      t('profile-height', { metres, zero }),
      zero === 'sea_level' && t('profile-height', { metres: metres + geoid_m, zero: 'ellipsoid' }),
      ground_m !== null && t('profile-height', { metres: metres - ground_m, zero: 'ground' }),
    ];
  });
</script>

<figure>
  <figcaption class="small truncate">{caption.filter(Boolean).join(' · ')}</figcaption>
  <div class="scale soft small">
    <span>{t('metres', { metres: high })}</span><span>{t('metres', { metres: low })}</span>
  </div>
  <svg
    role="img"
    aria-label={t('profile')}
    viewBox="0 0 {length} {high - low}"
    preserveAspectRatio="none"
    onpointermove={point}
    onpointerleave={() => (pointed = undefined)}
  >
    <path class="ground" d={ground} />
    <path class="transit" d={lines(({ flight_m }) => flight_m)} />
    <path class="route" d={lines(({ on_route, flight_m }) => (on_route ? flight_m : null))} />
    {#if pointed}<path class="cursor" d="M{pointed.distance_m},0V{high - low}" />{/if}
  </svg>
  <p class="row soft small">
    {#if zero === 'sea_level'}<span class="truncate">{t('profile-geoid', { metres: geoid_m })}</span>{/if}
    <span class="push">{formatLength(length)}</span>
  </p>
</figure>

<style>
  figure {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / auto minmax(0, 1fr);
    gap: 2px 6px;
    min-height: 0;
    margin: 0;
  }

  figcaption,
  p {
    grid-column: 1 / -1;
    white-space: nowrap;
  }

  .scale {
    display: grid;
    align-content: space-between;
    text-align: end;
  }

  /* Out of the flow, where WebKit takes the height from the cell and not from the whole figure. */
  svg {
    position: absolute;
    grid-area: 2 / 2 / 3 / 3;
    width: 100%;
    height: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  path {
    fill: none;
    stroke: var(--ink-soft);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .ground {
    fill: var(--neutral-wash);
    stroke: var(--line-strong);
  }

  .transit {
    stroke-dasharray: 4 3;
  }

  .route {
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
