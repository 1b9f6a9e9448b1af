<script lang="ts">
  import type { ImportRow } from '../api/types';
  import { t } from '../text';
  import { formatDate, formatTimes, formatZone } from '../time/format';
  import Table from './Table.svelte';

  const { rows }: { rows: ImportRow[] } = $props();
  const errorsFirst = $derived(rows.toSorted((one, other) => Number(!!one.plan) - Number(!!other.plan)));
</script>

<Table
  label={t('import-rows')}
  headings={[t('import-line'), t('records-plan'), t('dock'), t('route'), t('import-first-job')]}
>
  {#each errorsFirst as { line, name, dock, route, plan, errors, warnings } (line)}
    <tr>
      <td class="soft">{line}</td>
      <td>{name}</td>
      <td>{dock}</td>
      <td>{route}</td>
      <td class="verdict">
        {#if plan?.first}
          {t('date-time', {
            date: formatDate(plan.first.begin, plan.zone),
            time: formatTimes(plan.first, plan.zone),
          })}
          <p class="soft small">
            {formatZone(plan.zone, plan.first.begin)} ·
            {plan.endless ? t('import-endless') : t('import-jobs', { count: plan.jobs })}
          </p>
        {/if}
        {#each errors as error, index (index)}<p class="error">{error}</p>{/each}
        {#each warnings as warning, index (index)}<p class="warning small">{warning}</p>{/each}
      </td>
    </tr>
  {/each}
</Table>

<style>
  .verdict {
    width: 46%;
  }

  .error {
    color: var(--danger);
  }

  .warning {
    color: var(--warning);
  }
</style>
