<script lang="ts">
  import type { WaylineView } from '../api/types';
  import { t } from '../text';
  import { formatLength } from './format';
  import { sketchOf } from './sketch';

  const MARGIN = 44;
  const MOST_DOTS = 300;

  const { waylines }: { waylines: WaylineView[] } = $props();
  let width = $state(0);
  let height = $state(0);

  const places = $derived(waylines.map(({ points }) => points));
  const hasRoom = $derived(Math.min(width, height) > 2 * MARGIN);
  const sketch = $derived(hasRoom ? sketchOf(places, width - 2 * MARGIN, height - 2 * MARGIN) : undefined);
  const points = $derived(sketch?.lines.flat() ?? []);
  const [start, end] = $derived([points[0], points.at(-1)]);
</script>

<figure bind:clientWidth={width} bind:clientHeight={height}>
  {#if sketch && start && end}
    <svg {width} {height} role="img" aria-label={t('route-sketch')}>
      <g transform="translate({width / 2} {height / 2})">
        {#each sketch.lines as line, index (index)}
          <polyline points={line.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')} />
        {/each}
        {#if points.length <= MOST_DOTS}
          {#each points as { x, y }, index (index)}<circle cx={x} cy={y} r="2.5" />{/each}
        {/if}
        <rect class="end" x={end.x - 6} y={end.y - 6} width="12" height="12" />
        <circle class="start" cx={start.x} cy={start.y} r="6" />
      </g>
      <g transform="translate(14 {height - 14})">
        <path d="M0 -5V0H{sketch.scale.width}V-5" />
        <text x={sketch.scale.width + 6}>{formatLength(sketch.scale.metres)}</text>
      </g>
      <g transform="translate({width - 20} 14)">
        <path d="M0 16V0M-4 5L0 0L4 5" />
        <text y="29" text-anchor="middle">{t('route-north')}</text>
      </g>
      <g transform="translate(18 18)">
        <circle class="start" r="5" />
        <text x="10" y="4">{t('route-start')}</text>
        <rect class="end" x="57" y="-5" width="10" height="10" />
        <text x="72" y="4">{t('route-end')}</text>
      </g>
    </svg>
  {/if}
</figure>

<style>
  figure {
    position: relative;
    min-height: 200px;
    border-radius: 8px;
    background: var(--page);
  }

  svg {
    position: absolute;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  circle {
    fill: var(--accent);
  }

  .start,
  .end {
    fill: var(--good);
    stroke: var(--page);
    stroke-width: 2;
  }

  .end {
    fill: var(--ink);
  }

  path {
    fill: none;
    stroke: var(--ink-soft);
  }

  text {
    fill: var(--ink-soft);
    font-size: 11px;
  }
</style>
