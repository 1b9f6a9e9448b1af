<script lang="ts">
  import type { LogEntryView } from '../api/types';
  import Table from '../records/Table.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { may } from '../state/station';
  import { t } from '../text';
  import { formatDuration, formatStamp } from '../time/format';
  import { computerZone } from '../time/zone';
  import { textOf, type EntrySeed } from './entries';

  const { entries, oncorrect }: { entries: LogEntryView[]; oncorrect: (seed: EntrySeed) => void } = $props();

  /** A correction may be dated later than its entry, and never earlier, so it is on the page with it. */
  const corrected = $derived(
    new Set(entries.flatMap(({ entry: { record } }) => (record.kind === 'correction' ? [record.entry] : []))),
  );
</script>

<Table
  label={t('logbook-entries')}
  headings={[t('logbook-number'), t('records-time'), t('logbook-entry'), t('records-pilot')]}
  figures={[t('logbook-in-the-air'), t('logbook-actions')]}
>
  {#each entries as { entry, digest } (digest)}
    {const { number, station: writer, at, by, job, record } = $derived(entry)}
    {const flight = $derived(record.kind === 'flight' ? record.flight : undefined)}
    <tr>
      <td class="soft" title={writer}>{number}</td>
      <td><time datetime={at}>{formatStamp(at, computerZone, 'minute')}</time></td>
      <td class="text">
        <strong>{t('logbook-kind', { kind: record.kind })}</strong>
        {#if flight && job}<button class="link" onclick={() => (navigation.job = job)}>
            {textOf(entry)}
          </button>{:else}{textOf(entry)}{/if}
        {#if flight && flight.result !== 'succeeded'}<span class="soft">
            · {t('job-state', { state: flight.result })}
          </span>{/if}
        {#if corrected.has(digest)}<span class="soft">· {t('logbook-corrected')}</span>{/if}
      </td>
      <td>{by ?? '–'}</td>
      <td class="figure">
        {#if flight}
          {const isEstimate = $derived(flight.take_off.is_estimate || flight.landing?.is_estimate)}
          {flight.flight_s === null
            ? t('logbook-unknown')
            : isEstimate
              ? t('logbook-about', { time: formatDuration(flight.flight_s) })
              : formatDuration(flight.flight_s)}
        {/if}
      </td>
      <td class="figure">
        {#if may('operator')}
          <button
            class="link"
            aria-label={t('logbook-correct-number', { number })}
            onclick={() =>
              oncorrect({ kind: 'correction', of: digest, about: textOf(entry), isOfFlight: flight !== undefined })}
          >
            {t('logbook-correct')}
          </button>
        {/if}
      </td>
    </tr>
  {/each}
</Table>

<style>
  strong {
    margin-inline-end: 4px;
    font-weight: 600;
  }

  .text {
    width: 46%;
    overflow-wrap: anywhere;
  }
</style>
