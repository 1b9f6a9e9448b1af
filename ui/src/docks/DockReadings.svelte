<script lang="ts">
  import Activity from '@lucide/svelte/icons/activity';
  import BatteryMedium from '@lucide/svelte/icons/battery-medium';
  import CloudRain from '@lucide/svelte/icons/cloud-rain';
  import Wind from '@lucide/svelte/icons/wind';
  import type { Readings } from '../api/types';
  import { t } from '../text';

  const { readings, stale }: { readings: Readings; stale: boolean } = $props();
  const { mode, battery_percent: percent, wind_mps: speed, rain } = $derived(readings);
  const shown = $derived([
    { Icon: Activity, label: t('dock-mode'), value: mode && t('dock-mode-name', { mode }) },
    { Icon: BatteryMedium, label: t('dock-battery'), value: percent === null ? null : t('percent', { percent }) },
    { Icon: Wind, label: t('dock-wind'), value: speed === null ? null : t('metres-per-second', { speed }) },
    { Icon: CloudRain, label: t('dock-rain'), value: rain && t('dock-rain-name', { rain }) },
  ]);
</script>

<dl class={{ soft: stale }}>
  {#each shown as { Icon, label, value } (label)}
    <div>
      <dt class="row small"><Icon />{label}</dt>
      <dd title={value === null ? t('dock-not-reported') : undefined}>{value ?? '–'}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
  }

  dt {
    gap: 4px;
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    overflow-wrap: normal;
  }
</style>
