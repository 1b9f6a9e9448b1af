<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { call } from '../api/call';
  import type { AircraftView, Remaining, TaskView } from '../api/types';
  import { removeAfterAsking } from '../state/questions.svelte';
  import { may } from '../state/station';
  import { locale, t } from '../text';
  import { formatDate } from '../time/format';
  import { computerZone } from '../time/zone';
  import IconButton from '../widgets/IconButton.svelte';
  import type { EntrySeed } from './entries';
  import TaskDialog from './TaskDialog.svelte';

  const { aircraft, ondone }: { aircraft: AircraftView; ondone: (seed: EntrySeed) => void } = $props();

  let editing = $state.raw<{ stored?: TaskView }>();

  function left({ hours, flights, until }: Remaining): string {
    const parts = [
      hours !== null && t('task-hours', { hours: hours.toFixed(1) }),
      flights !== null && t('task-flights', { flights }),
      until !== null && formatDate(until, computerZone),
    ];
    return t('task-left', {
      limits: new Intl.ListFormat(locale, { type: 'disjunction' }).format(parts.filter((part) => part !== false)),
    });
  }

  const remove = ({ id, task }: TaskView) =>
    removeAfterAsking(task.name, t('task-remove-text'), () => call('RemoveTask', { id }));
</script>

<section class="card" aria-label={t('task-list')}>
  <div class="row">
    <h3>{t('task-list')}</h3>
    {#if may('operator')}<button class="link push" onclick={() => (editing = {})}>{t('task-add')}</button>{/if}
  </div>
  {#each aircraft.tasks as stored (stored.id)}
    {const { name } = $derived(stored.task)}
    <div class="row task">
      <p>
        {name}<br />{#if stored.remaining.is_due}<strong class="small">{t('task-due')}</strong>{:else}<span
            class="soft small"
          >
            {left(stored.remaining)}
          </span>{/if}
      </p>
      {#if may('operator')}
        <button
          class="button push"
          aria-label={t('task-done-named', { name })}
          onclick={() => ondone({ kind: 'maintenance', of: stored.id, about: name })}
        >
          {t('task-done')}
        </button>
        <IconButton icon={Pencil} label={t('edit-named', { name })} onclick={() => (editing = { stored })} />
        <IconButton icon={Trash} label={t('remove-named', { name })} onclick={() => remove(stored)} />
      {/if}
    </div>
  {:else}<p class="soft">{t('task-none')}</p>{/each}
</section>

{#if editing}<TaskDialog sn={aircraft.sn} {...editing} onclose={() => (editing = undefined)} />{/if}

<style>
  section {
    display: grid;
    align-content: start;
    gap: 6px;
    padding: 12px 14px;
    font-size: 13px;
  }

  .task {
    gap: 2px;
  }

  strong {
    color: var(--warning);
  }
</style>
