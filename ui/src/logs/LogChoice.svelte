<script lang="ts">
  import type { BootLogView, DeviceLogs } from '../api/types';
  import { t } from '../text';
  import { formatDateTime } from '../time/format';
  import FieldGroup from '../widgets/FieldGroup.svelte';

  interface Props {
    label: string;
    device: DeviceLogs;
    zone: string;
    boots: number[];
  }

  let { label, device, zone, boots = $bindable() }: Props = $props();

  const nameOf = ({ boot, begin, end }: BootLogView) =>
    begin && end
      ? t('logs-span', { begin: formatDateTime(begin, zone), end: formatDateTime(end, zone) })
      : t('logs-boot', { boot: String(boot) });
</script>

<FieldGroup {label} hint={device.problem ?? (device.logs.length === 0 ? t('logs-none') : undefined)}>
  <div>
    {#each device.logs as log (log.boot)}
      <label class="row">
        <input type="checkbox" value={log.boot} bind:group={boots} />{nameOf(log)}
        {#if log.bytes !== null}
          <span class="soft push">{t('backup-size', { megabytes: Math.max(0.1, log.bytes / 1e6) })}</span>
        {/if}
      </label>
    {/each}
  </div>
</FieldGroup>

<style>
  div {
    max-height: 180px;
    overflow-y: auto;
  }

  label {
    min-height: 28px;
    padding-inline: 3px;
    font-variant-numeric: tabular-nums;
  }
</style>
