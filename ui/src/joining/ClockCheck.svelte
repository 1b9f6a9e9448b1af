<script lang="ts">
  import { t } from '../text';
  import { tickingNow } from '../time/clock';
  import { formatClock, formatDate, formatZone } from '../time/format';
  import { computerZone } from '../time/zone';

  const now = $derived(tickingNow());
</script>

<div class="card">
  <time>{formatClock(now, computerZone)}</time>
  <p>{formatDate(now, computerZone)}</p>
  <p class="soft">{formatZone(computerZone, now)}</p>
</div>
<p>{t('joining-clock-advice')}</p>

<style>
  div {
    padding: 28px;
    background: var(--page);
    font-size: 16px;
    text-align: center;
  }

  time {
    font-size: 56px;
    font-weight: 620;
    line-height: 1.2;
  }
</style>
