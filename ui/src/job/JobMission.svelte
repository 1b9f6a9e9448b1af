<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { JobView } from '../api/types';
  import { lastAttempts, summaryOf } from '../report/mission';
  import { navigation } from '../state/navigation.svelte';
  import { changesJob, reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import { formatDateTime, formatDuration } from '../time/format';
  import StateBadge from './StateBadge.svelte';
  import { statusOf } from './status';

  const { job }: { job: JobView } = $props();
  const { id, plan } = untrack(() => job);
  const mission = new Resource(() => call('GetMission', { id }));

  $effect(() =>
    reloadOn(
      mission,
      changesJob((other) => other.plan === plan),
    ),
  );
  const parts = $derived(mission.value ?? []);
  const count = $derived(Math.max(...parts.map(({ part }) => part)));
  const listed = $derived(parts.filter((part) => part.id === id || lastAttempts(parts).includes(part)));
  const { result, flights, air_s } = $derived(summaryOf(parts));
</script>

{#if count > 1}
  <section class="card" aria-label={t('mission')}>
    <h3>{t('mission-parts', { count })}</h3>
    <p class="row result">
      <strong>{t('mission-result')}</strong>
      <span class="push small">
        {#if result}<StateBadge state={result} />{:else}{t('mission-in-progress')}{/if}
      </span>
    </p>
    <p class="soft small flown">{t('mission-flown', { flights, duration: formatDuration(air_s) })}</p>
    <ol>
      {#each listed as part (part.id)}
        <li class="row" aria-current={part.id === id}>
          {#if part.id === id}
            <strong>{t('mission-part', { part: part.part })}</strong>
          {:else}
            <button class="link" onclick={() => (navigation.job = part.id)}>
              {t('mission-part', { part: part.part })}
            </button>
          {/if}
          <time class="soft small truncate">{formatDateTime(part.launched ?? part.begin, part.zone)}</time>
          <span class="push small"><StateBadge state={statusOf(part)} /></span>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  section {
    padding: 10px 12px;
    font-size: 13px;
  }

  .flown {
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }

  li,
  .result {
    padding-top: 6px;
    white-space: nowrap;
  }

  strong {
    font-weight: 600;
  }
</style>
