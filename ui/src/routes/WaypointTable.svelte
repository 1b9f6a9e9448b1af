<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { WaylineView } from '../api/types';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';

  const PAGE_SIZE = 100;

  const { waylines }: { waylines: WaylineView[] } = $props();
  const rows = $derived(
    waylines.flatMap(({ points }, index) => points.map((point) => ({ ...point, wayline: index + 1 }))),
  );
  const references = $derived([...new Set(waylines.map(({ heights_above }) => heights_above))]);
  const pageStarts = $derived(
    Array.from({ length: Math.ceil(rows.length / PAGE_SIZE) }, (_, page) => page * PAGE_SIZE),
  );
  let first = $state(0);
</script>

<div class="waypoints">
  {#key first}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="scroll" role="region" aria-label={t('route-waypoints')} tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">{t('waypoint-number')}</th>
            {#if waylines.length > 1}<th scope="col">{t('waypoint-wayline')}</th>{/if}
            <th scope="col">{t('waypoint-latitude')}</th>
            <th scope="col">{t('waypoint-longitude')}</th>
            <th scope="col">{t('waypoint-height')}</th>
            <th scope="col">{t('waypoint-speed')}</th>
          </tr>
        </thead>
        <tbody>
          {#each rows.slice(first, first + PAGE_SIZE) as row, index (index)}
            <tr>
              <td class="soft">{first + index + 1}</td>
              {#if waylines.length > 1}<td>{row.wayline}</td>{/if}
              <td>{row.latitude.toFixed(6)}</td>
              <td>{row.longitude.toFixed(6)}</td>
              <td>{t('waypoint-metres', { metres: row.height_m })}</td>
              <td>{t('metres-per-second', { speed: row.speed_mps })}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/key}
  <footer class="row small">
    <p class="soft">{references.map((reference) => t('waypoint-heights-above', { reference })).join(' ')}</p>
    {#if pageStarts.length > 1}
      <IconButton
        icon={ChevronLeft}
        label={t('page-previous')}
        disabled={first === 0}
        onclick={() => (first -= PAGE_SIZE)}
      />
      <select aria-label={t('waypoint-page')} bind:value={first}>
        {#each pageStarts as start (start)}
          <option value={start}>
            {t('waypoint-range', { first: start + 1, last: Math.min(start + PAGE_SIZE, rows.length) })}
          </option>
        {/each}
      </select>
      <IconButton
        icon={ChevronRight}
        label={t('page-next')}
        disabled={first === pageStarts.at(-1)}
        onclick={() => (first += PAGE_SIZE)}
      />
    {/if}
  </footer>
</div>

<style>
  .waypoints {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .scroll {
    flex: 1;
    overflow: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: var(--small);
    white-space: nowrap;
  }

  th,
  td {
    padding: 5px 8px 5px 4px;
    border-bottom: 1px solid var(--line);
    text-align: end;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--surface);
    color: var(--ink-soft);
    font-weight: 560;
  }

  footer {
    --control-height: 28px;

    gap: 2px;
    padding-top: 8px;
  }

  p {
    flex: 1;
  }

  select {
    width: auto;
  }
</style>
