<script lang="ts">
  import { untrack } from 'svelte';
  import DayField from '../plan/DayField.svelte';
  import { readDay } from '../plan/days';
  import { t } from '../text';
  import Field from '../widgets/Field.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import type { ShownDock } from './backdrop.svelte';
  import type { Filter } from './feed.svelte';
  import { place } from './place.svelte';
  import { selection } from './selection.svelte';
  import { spanOfDay } from './span';

  interface Props {
    zone: string;
    docks: ShownDock[];
    filter: Filter;
    onclose: () => void;
  }

  const { zone, docks, filter, onclose }: Props = $props();
  let typed = $state(untrack(() => place.dayIn(zone)));
  let dock = $state<ShownDock>();
  const day = $derived(readDay(typed));

  function select() {
    if (!day) return;
    void selection.addSpan(spanOfDay(day, dock?.zone ?? zone), filter, { dock: dock?.sn });
    onclose();
  }
</script>

<FormDialog
  title={t('selection-day-title')}
  size="small"
  action={t('selection-day-confirm')}
  disabled={!day}
  focusAction
  {onclose}
  onsubmit={select}
>
  <div class="pair">
    <DayField label={t('move-day')} bind:value={typed} />
    <Field label={t('dock')}>
      {#snippet children(control)}
        <select {...control} onchange={({ currentTarget }) => (dock = docks[currentTarget.selectedIndex - 1])}>
          <option>{filter.docks ? t('selection-shown-docks') : t('selection-all-docks')}</option>
          {#each docks as { sn, name } (sn)}<option>{name}</option>{/each}
        </select>
      {/snippet}
    </Field>
  </div>
</FormDialog>
