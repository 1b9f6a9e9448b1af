<script lang="ts">
  import BellOff from '@lucide/svelte/icons/bell-off';
  import Clock from '@lucide/svelte/icons/clock';
  import Plane from '@lucide/svelte/icons/plane';
  import UserRound from '@lucide/svelte/icons/user-round';
  import AccountButton from '../access/AccountButton.svelte';
  import { isBrowser } from '../api/host';
  import UnattendedHint from '../computer/UnattendedHint.svelte';
  import PhaseCounts from '../job/PhaseCounts.svelte';
  import StateBadge from '../job/StateBadge.svelte';
  import DutyDialog from '../pilots/DutyDialog.svelte';
  import ReadinessHint from '../readiness/ReadinessHint.svelte';
  import SiteFilter from '../sites/SiteFilter.svelte';
  import { flights } from '../state/flights.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { isPhone } from '../state/phone';
  import { desktop, docks, may, pilot, station } from '../state/station';
  import { t } from '../text';
  import { tickingNow } from '../time/clock';
  import { formatFromNow } from '../time/format';
  import { epochMs } from '../time/zone';
  import Presence from '../widgets/Presence.svelte';

  const all = $derived(docks.value ?? []);
  const online = $derived(all.filter((dock) => dock.online).length);
  const unknown = $derived(
    all.filter((it) => !it.online && (it.elsewhere?.present === false || it.is_changing_owner)).length,
  );
  const underWay = $derived(flights.jobs);
  const next = $derived(station.value?.team_next_job ?? station.value?.next_job);
  const onDuty = $derived(pilot.value?.name);
  let changingPilot = $state(false);

  $effect(() => flights.follow());

  function showUnderWay() {
    if (underWay.length === 1) navigation.job = underWay[0]?.id;
    else navigation.go('docks');
  }
</script>

<footer class="row small soft">
  <SiteFilter />
  {#if all.length > 0}
    <button class="row" onclick={() => navigation.go('docks')}>
      <Presence
        present={online === all.length}
        text={unknown > 0
          ? t('status-docks-unknown', { online, unknown, count: all.length })
          : t('status-docks', { online, count: all.length })}
      />
    </button>
  {/if}
  {#if underWay.length > 0}
    <button class="row link" onclick={showUnderWay}>
      <Plane />{t('status-under-way', { count: underWay.length })}
      {#if !isPhone.current}<PhaseCounts total={underWay.length} />{/if}
    </button>
  {/if}
  {#if next}
    {const names = $derived({ plan: next.plan_name, dock: next.dock_name })}
    <button class="row next" onclick={() => (navigation.job = next.id)}>
      <Clock />
      <span class="truncate">
        {epochMs(next.begin) > tickingNow()
          ? t('status-next', { ...names, when: formatFromNow(next.begin, tickingNow()) })
          : t('status-next-due', names)}
      </span>
      {#if next.blocked}<StateBadge state="blocked" />{/if}
      {#key next.id}<ReadinessHint id={next.id} />{/key}
    </button>
  {:else}
    <span class="next">{t('status-nothing-ahead')}</span>
  {/if}
  <span class="push"></span>
  {#if may('admin') && !isBrowser}<UnattendedHint />{/if}
  {#if desktop.value?.notifications === false}
    <button class="row silent" onclick={() => navigation.go('results')}>
      <BellOff />{t('status-no-notifications')}
    </button>
  {/if}
  <button class="row pilot" disabled={!may('operator')} onclick={() => (changingPilot = true)}>
    <UserRound /><span class="truncate">{onDuty ? t('duty-named', { name: onDuty }) : t('duty-nobody')}</span>
  </button>
  <AccountButton />
</footer>
{#if changingPilot}<DutyDialog onclose={() => (changingPilot = false)} />{/if}

<style>
  footer {
    flex: none;
    gap: 20px;
    height: 30px;
    padding: 0 16px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  button {
    flex: none;
    gap: 6px;
    height: 24px;
  }

  .next {
    flex: 0 1 auto;
    font-variant-numeric: tabular-nums;
  }

  .pilot {
    max-width: 240px;
  }

  .pilot:disabled {
    opacity: 1;
  }

  .silent {
    color: var(--warning);
    font-weight: 560;
  }

  @media (max-width: 700px) {
    footer {
      flex-wrap: wrap;
      gap: 0 12px;
      height: auto;
      padding: 0 12px;
    }

    button {
      height: 36px;
    }

    .next,
    .pilot {
      display: none;
    }
  }
</style>
