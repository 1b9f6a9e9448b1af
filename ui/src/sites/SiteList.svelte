<script lang="ts">
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { call } from '../api/call';
  import type { SiteView } from '../api/types';
  import { describeLimits } from '../plan/describe';
  import { removeAfterAsking } from '../state/questions.svelte';
  import { docks, may, sites } from '../state/station';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { chosenSite } from './chosen.svelte';
  import OfflineDialog from './OfflineDialog.svelte';
  import SiteDialog from './SiteDialog.svelte';

  let editing = $state.raw<{ site?: SiteView }>();
  let preparing = $state.raw<{ site?: SiteView }>();
  const shown = $derived(chosenSite.site ? [chosenSite.site] : (sites.value ?? []));
  const others = $derived(chosenSite.site ? 0 : (docks.value ?? []).filter(({ site }) => site === null).length);

  function summary({ docks, height_limit_m, limits, blackouts, fence, elevation }: SiteView) {
    const parts = [
      t('site-docks-count', { count: docks.length }),
      height_limit_m !== null && t('site-height-limit', { metres: height_limit_m }),
      ...describeLimits(limits),
      blackouts.length > 0 && t('blackouts-count', { count: blackouts.length }),
      fence && t('site-fence'),
      elevation?.path.split(/[\\/]/).at(-1),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  const remove = ({ id, name }: SiteView) =>
    removeAfterAsking(name, t('site-remove-text'), () => call('RemoveSite', { id }));
</script>

{#snippet prepare(site?: SiteView)}
  {#if may('admin')}
    <button class="button push" onclick={() => (preparing = { site })}>
      <CloudDownload />{t('offline-prepare')}
    </button>
  {/if}
{/snippet}

<section class="stack" aria-label={t('sites')} tabindex="-1">
  <header class="row">
    <div>
      <h2>{t('sites')}</h2>
      <p class="soft">{t('sites-text')}</p>
    </div>
    {#if may('admin')}<button class="button push" onclick={() => (editing = {})}>{t('site-add')}</button>{/if}
  </header>
  {#each shown as site (site.id)}
    <article class="card stack" aria-label={site.name}>
      <div class="row">
        <div class="about">
          <h3 class="truncate">{site.name}</h3>
          <p class="soft small">{summary(site)}</p>
        </div>
        {@render prepare(site)}
        {#if may('admin')}
          <IconButton icon={Pencil} label={t('site-edit', { name: site.name })} onclick={() => (editing = { site })} />
          <IconButton icon={Trash} label={t('remove-named', { name: site.name })} onclick={() => remove(site)} />
        {/if}
      </div>
      {#if site.is_in_conflict}<Callout tone="warning" text={t('site-conflict')} />{/if}
    </article>
  {/each}
  {#if others > 0}
    <article class="card row" aria-label={t('site-none')}>
      <div class="about">
        <h3>{t('site-none')}</h3>
        <p class="soft small">{t('site-docks-count', { count: others })} · {t('site-none-text')}</p>
      </div>
      {@render prepare()}
    </article>
  {/if}
</section>

{#if editing}<SiteDialog site={editing.site} onclose={() => (editing = undefined)} />{/if}
{#if preparing}<OfflineDialog site={preparing.site} onclose={() => (preparing = undefined)} />{/if}

<style>
  section {
    gap: 10px;
    margin-top: 10px;
  }

  article {
    gap: 8px;
    padding: 10px 12px 10px 16px;
  }

  .about {
    min-width: 0;
  }

  .button {
    flex: none;
  }
</style>
