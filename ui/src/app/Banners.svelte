<script lang="ts">
  import { call } from '../api/call';
  import { navigation, type SettingsGroup } from '../state/navigation.svelte';
  import { reportingFailure } from '../state/questions.svelte';
  import { changesJob, reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { station } from '../state/station';
  import { t } from '../text';
  import { tickingNow } from '../time/clock';
  import { formatClock, formatDate, formatZone } from '../time/format';
  import { computerZone } from '../time/zone';
  import { reclaimDocks } from '../watch/reclaim';
  import Callout from '../widgets/Callout.svelte';

  /** Where in Settings a warning is fixed: the group, and the section unless that comes first. */
  const SETTINGS: Record<string, [SettingsGroup, string?]> = {
    network_not_chosen: ['network'],
    cannot_listen: ['network'],
    broker_port_in_use: ['network'],
    address_changed: ['network'],
    address_gone: ['network'],
    backup_failed: ['backups'],
    second_backup_failed: ['backups'],
    database_damaged: ['backups'],
    keyring_unavailable: ['computer'],
    remote_unreachable: ['access', t('remote')],
    team_key_missing: ['team'],
    team_alone: ['team'],
    webhook_stuck: ['messages'],
    email_stuck: ['messages', t('outreach-channel', { channel: 'email' })],
  };
  const settingsFor = (code: string): [SettingsGroup, string?] | undefined =>
    code.startsWith('media_') ? ['media'] : SETTINGS[code];

  /** The status bar has the docks that are offline, and sleep. */
  const warnings = $derived(
    station.value?.warnings.filter(({ topic, code }) => topic !== 'docks' && code !== 'cannot_stay_awake') ?? [],
  );

  let reviewing = $state(false);
  const unconfirmed = new Resource(() => call('ListJobs', { state: 'unconfirmed', limit: 1 }));
  $effect(() => reloadOn(unconfirmed, changesJob()));
  const oldest = $derived(unconfirmed.value?.[0]);

  function stationTime(now: number) {
    const date = formatDate(now, computerZone);
    return t('clock-reads', { date, time: formatClock(now, computerZone), zone: formatZone(computerZone, now) });
  }

  const confirmClock = () =>
    reportingFailure(t('clock-not-confirmed'), () => call('ConfirmClock', {}).then(station.reload));
</script>

<div>
  {#each warnings as { code, message, stops_flights }, index (index)}
    {const settings = $derived(settingsFor(code))}
    <Callout banner tone={stops_flights ? 'danger' : 'warning'} text={message}>
      {#if code === 'clock_in_doubt'}
        <!-- Outside the live region's announcements, or it would be read out every second. -->
        <time aria-live="off">{stationTime(tickingNow())}</time>
        <button class="button" onclick={confirmClock}>{t('clock-confirm')}</button>
      {:else if code === 'restored'}
        <button class="button" onclick={() => (reviewing = true)}>{t('review-open')}</button>
      {:else if code === 'owner_in_doubt'}
        <button class="button" onclick={reclaimDocks}>{t('reclaim')}</button>
      {:else if code === 'messages_set_aside'}
        <button class="button" onclick={() => navigation.go('results')}>{t('open-undelivered')}</button>
      {:else if settings}
        <button class="button" onclick={() => navigation.showSettings(...settings)}>{t('open-settings')}</button>
      {:else if code === 'broker_away' || code === 'team_unreachable'}
        <button class="button" onclick={() => navigation.go('docks', t('brokers'))}>{t('open-brokers')}</button>
      {/if}
    </Callout>
  {/each}
  {#if oldest}
    {const others = $derived(Math.max(0, (station.value?.unconfirmed_jobs ?? 0) - 1))}
    <Callout
      banner
      tone="danger"
      text={t('unconfirmed-banner', { plan: oldest.plan_name, dock: oldest.dock_name, others })}
    >
      <button class="button" onclick={() => (navigation.job = oldest.id)}>{t('open-job')}</button>
    </Callout>
  {/if}
</div>
{#if reviewing}
  {#await import('../backups/ReviewDialog.svelte') then { default: ReviewDialog }}
    <ReviewDialog onclose={() => (reviewing = false)} />
  {/await}
{/if}

<style>
  div {
    flex: none;
    max-height: 30vh;
    overflow-y: auto;
  }

  time {
    font-weight: 620;
  }
</style>
