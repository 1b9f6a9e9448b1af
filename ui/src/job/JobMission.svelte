<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { JobView } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { changesJob, reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import { formatDateTime } from '../time/format';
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
  const count = $derived(Math.max(...(mission.value ?? []).map(({ part }) => part)));
</script>

{#if count > 1}
  <section class="card" aria-label={t('mission')}>
    <h3>{t('mission-parts', { count })}</h3>
    <ol>
      {#each mission.value ?? [] as part (part.id)}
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

  li {
    padding-top: 6px;
    white-space: nowrap;
  }

  strong {
    font-weight: 600;
  }
</style>
