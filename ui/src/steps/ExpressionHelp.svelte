<script lang="ts">
  import { t } from '../text';

  const EXAMPLES = [
    ['job', 'job.id, job.state, job.reason, job.plan_name, job.route_name, job.begin, job.local_time'],
    ['dock', 'dock.name, dock.sn, dock.latitude, dock.longitude, dock.wind_mps, dock.battery_percent'],
    ['earlier', 'previous.status, previous.body.id, steps.NAME.body'],
    ['secret', 'secret.NAME'],
  ] as const;
</script>

<details>
  <summary>{t('steps-values')}</summary>
  <p class="soft small">{t('steps-values-text', { example: '{{ dock.name }}' })}</p>
  <dl class="facts small">
    {#each EXAMPLES as [group, names] (group)}
      <dt>{t('steps-values-group', { group })}</dt>
      <dd><code>{names}</code></dd>
    {/each}
  </dl>
</details>

<style>
  summary {
    font-size: 13px;
    font-weight: 560;
    cursor: pointer;
  }

  p {
    padding-block: 6px;
  }
</style>
