<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import Users from '@lucide/svelte/icons/users';
  import { call } from '../api/call';
  import type { ListedPilot } from '../api/types';
  import Table from '../records/Table.svelte';
  import { removeAfterAsking } from '../state/questions.svelte';
  import { may, pilots } from '../state/station';
  import { t } from '../text';
  import { formatDay } from '../time/format';
  import { addDays, computerZone, dayIn } from '../time/zone';
  import EmptyState from '../widgets/EmptyState.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import PilotDialog from './PilotDialog.svelte';

  const SOON_DAYS = 30;

  let editing = $state.raw<{ listed?: ListedPilot }>();
  const soon = addDays(dayIn(Date.now(), computerZone), SOON_DAYS);

  function statusOf({ is_current, current_until, qualifications }: ListedPilot) {
    if (!is_current) return qualifications.length > 0 ? 'expired' : 'none';
    return current_until !== null && current_until <= soon ? 'soon' : 'current';
  }

  const remove = (name: string) =>
    removeAfterAsking(name, t('pilots-remove-text'), () => call('RemovePilot', { name }));
</script>

<div class="row">
  <p class="soft">{t('pilots-current-text')}</p>
  {#if may('admin')}
    <button class="button primary push" onclick={() => (editing = {})}>
      <Plus />{t('pilots-add')}
    </button>
  {/if}
</div>
<Loaded resource={pilots}>
  {#snippet children(all)}
    {#if all.length > 0}
      <Table
        label={t('records-view', { view: 'pilots' })}
        headings={[t('records-pilot'), t('pilots-status'), t('pilots-qualifications')]}
        figures={[t('logbook-actions')]}
      >
        {#each all as listed (listed.name)}
          {const { name, qualifications, is_on_duty } = $derived(listed)}
          {const status = $derived(statusOf(listed))}
          <tr>
            <td>
              {name}
              {#if is_on_duty}<span class="soft small">· {t('pilots-on-duty')}</span>{/if}
            </td>
            <td class={status}>{t('pilots-status-name', { status })}</td>
            <td>
              {#each qualifications as { name: qualification, reference, expires }, index (index)}
                <p>
                  {qualification}
                  <span class="soft">
                    {[reference, expires && t('pilots-until', { day: formatDay(expires) })].filter(Boolean).join(' · ')}
                  </span>
                </p>
              {/each}
            </td>
            <td class="figure">
              {#if may('admin')}
                <IconButton icon={Pencil} label={t('edit-named', { name })} onclick={() => (editing = { listed })} />
                <IconButton icon={Trash} label={t('remove-named', { name })} onclick={() => remove(name)} />
              {/if}
            </td>
          </tr>
        {/each}
      </Table>
    {:else}
      <EmptyState icon={Users} title={t('pilots-none')} text={t('pilots-none-text')} />
    {/if}
  {/snippet}
</Loaded>

{#if editing}<PilotDialog {...editing} onclose={() => (editing = undefined)} />{/if}

<style>
  .current {
    color: var(--good);
  }

  .soon {
    color: var(--warning);
    font-weight: 600;
  }

  .expired {
    color: var(--danger);
    font-weight: 600;
  }
</style>
