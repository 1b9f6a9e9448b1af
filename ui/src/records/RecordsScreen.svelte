<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import Logbooks from '../logbook/Logbooks.svelte';
  import PilotList from '../pilots/PilotList.svelte';
  import { chosenSite } from '../sites/chosen.svelte';
  import { navigation, type RecordsView } from '../state/navigation.svelte';
  import { may } from '../state/station';
  import { t } from '../text';
  import { formatZone } from '../time/format';
  import { computerZone } from '../time/zone';
  import Screen from '../widgets/Screen.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import AuditTrail from './AuditTrail.svelte';
  import DockFigures from './DockFigures.svelte';
  import { noFilter, queryOf } from './filter';
  import Filters from './Filters.svelte';
  import FlightLog from './FlightLog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import Reports from './Reports.svelte';
  import Saved from './Saved.svelte';
  import { Saving } from './saving.svelte';

  const VIEWS: RecordsView[] = ['flights', 'docks', 'reports', 'logbooks', 'pilots', 'audit'];
  const tables = { flights: FlightLog, docks: DockFigures, audit: AuditTrail };

  const view = $derived(navigation.records);
  let filter = $state(noFilter());
  let importing = $state(false);
  const query = $derived({ ...queryOf(filter, computerZone), site: chosenSite.site?.id });
  const saving = new Saving();

  const exportTable = (table: keyof typeof tables | 'pilots') => saving.save({ file: `${table}.csv`, ...query });
  const exportCalendar = () =>
    saving.save({ file: 'calendar.ics', from: query.from, to: query.to, dock: query.dock, site: query.site });
</script>

<Screen title={t('screen-name', { screen: 'records' })}>
  {#snippet actions()}
    {#if view !== 'reports' && view !== 'logbooks'}
      <button class="button" aria-busy={saving.work.busy} onclick={() => exportTable(view)}>
        <Download />{t('records-export-csv')}
      </button>
    {/if}
    <button class="button" title={t('records-export-ics-hint')} onclick={exportCalendar}>
      <CalendarDays />{t('records-export-ics')}
    </button>
    {#if may('operator')}
      <button class="button" onclick={() => (importing = true)}>
        <Upload />{t('records-import')}
      </button>
    {/if}
  {/snippet}
  <div class="row">
    <Segmented
      label={t('records-views')}
      choices={VIEWS}
      nameOf={(view) => t('records-view', { view })}
      bind:value={navigation.records}
    />
    <span class="push soft small">{t('records-zone', { zone: formatZone(computerZone, Date.now()) })}</span>
  </div>
  <Saved {saving} />
  {#if view === 'reports'}<Reports {saving} />
  {:else if view === 'logbooks'}<Logbooks {saving} />
  {:else if view === 'pilots'}<PilotList />
  {:else}
    {const Content = $derived(tables[view])}
    <Filters bind:filter byResult={view === 'flights'} byText={view !== 'docks'} />
    <Content {query} />
  {/if}
</Screen>
{#if importing}<ImportDialog onclose={() => (importing = false)} />{/if}
