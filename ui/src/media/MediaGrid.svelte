<script lang="ts">
  import { type Snippet } from 'svelte';
  import type { MediaItem } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';
  import { formatStamp } from '../time/format';
  import { dayIn } from '../time/zone';
  import { keyOf } from './files';
  import Thumbnail from './Thumbnail.svelte';

  const { items, onopen, children }: { items: MediaItem[]; onopen: (item: MediaItem) => void; children: Snippet } =
    $props();

  const flights = $derived.by(() => {
    const all: Record<string, { first: MediaItem; files: MediaItem[] }> = {};
    for (const item of items)
      (all[item.job ?? `${item.dock_name} ${dayIn(item.at, item.zone)}`] ??= { first: item, files: [] }).files.push(
        item,
      );
    return Object.entries(all);
  });
</script>

<div class="stack scrolls">
  {#each flights as [key, { first: { job, plan_name, dock_name, at, zone }, files }] (key)}
    <section>
      <h2>
        {#if job}<button class="link" onclick={() => (navigation.job = job)}>{plan_name}</button>{:else}{t(
            'gallery-other-flight',
          )}{/if}
        <span class="soft">{dock_name} · {formatStamp(at, zone, 'minute')}</span>
      </h2>
      <ul>
        {#each files as item (keyOf(item))}
          <li>
            <button title={item.name} aria-label={item.name} onclick={() => onopen(item)}>
              <Thumbnail file={item} name={item.name} />
            </button>
            {#if item.findings > 0}<span class="tag findings small">
                {t('gallery-findings', { count: item.findings })}
              </span>{/if}
            {#if item.lens && item.lens !== 'visible'}<span class="tag lens small">
                {t('gallery-lens', { lens: item.lens })}
              </span>{/if}
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  {@render children()}
</div>

<style>
  h2 {
    margin-bottom: 6px;
    font-size: 14px;
  }

  h2 span {
    margin-inline-start: 6px;
    font-size: 13px;
    font-weight: 400;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    gap: 8px;
  }

  li {
    position: relative;
  }

  li button {
    display: block;
    width: 100%;
  }

  .tag {
    pointer-events: none;
    position: absolute;
    left: 6px;
    padding: 0 6px;
    border-radius: 4px;
    background: #0c1117;
    color: white;
    font-weight: 600;
  }

  .findings {
    top: 6px;
    background: var(--alarm);
  }

  .lens {
    bottom: 6px;
  }
</style>
