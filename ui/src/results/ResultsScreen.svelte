<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { call } from '../api/call';
  import { Resource } from '../state/resource.svelte';
  import { desktop, reloadOn, station } from '../state/station';
  import ApprovalInbox from '../steps/ApprovalInbox.svelte';
  import { t } from '../text';
  import { formatZone } from '../time/format';
  import { laptopZone } from '../time/zone';
  import Callout from '../widgets/Callout.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import Screen from '../widgets/Screen.svelte';
  import NoticeRow from './NoticeRow.svelte';

  const PAGE_SIZE = 50;

  /** For each step back in time, the oldest notice of the page that was left. */
  let trail = $state.raw<number[]>([]);
  /** What was unread during this visit keeps its mark until the operator leaves. */
  const newIds = new SvelteSet<number>();
  let opening = true;

  const page = new Resource(async () => {
    const before = trail.at(-1);
    const found = await call('ListNotices', { limit: PAGE_SIZE + 1, before });
    const unread = found.filter(({ read }) => !read);
    unread.forEach(({ id }) => newIds.add(id));
    // A window left on this screen in the tray has shown nothing to anyone.
    if (unread[0] && (opening || document.hasFocus())) {
      // A store that cannot write has its own banner, and must not hide the list.
      call('MarkNoticesRead', { up_to: unread[0].id }).then(station.reload, station.reload);
    }
    opening = false;
    return { before, notices: found.slice(0, PAGE_SIZE), hasOlder: found.length > PAGE_SIZE };
  });

  onMount(() => reloadOn(page, ({ kind }) => kind === 'notice'));

  function turnTo(steps: number[]) {
    trail = steps;
    void page.reload();
  }
</script>

<svelte:window onfocus={page.reload} />

<Screen title={t('screen-name', { screen: 'results' })}>
  {#snippet actions()}
    <span class="soft small">{t('calendar-laptop-zone', { zone: formatZone(laptopZone, Date.now()) })}</span>
  {/snippet}
  {#if desktop.value?.notifications === false}<Callout tone="warning" text={t('results-no-service')} />{/if}
  <ApprovalInbox />
  <Loaded resource={page}>
    {#snippet children({ before, notices, hasOlder })}
      {const oldest = $derived(notices.at(-1))}
      {#if oldest}
        {#key before}
          <ul class="card">
            {#each notices as notice (notice.id)}<NoticeRow {notice} isNew={newIds.has(notice.id)} />{/each}
          </ul>
        {/key}
        {#if hasOlder || trail.length > 0}
          <div class="row">
            <button class="button" disabled={trail.length === 0} onclick={() => turnTo(trail.slice(0, -1))}>
              {t('results-newer')}
            </button>
            <button class="button" disabled={!hasOlder} onclick={() => turnTo([...trail, oldest.id])}>
              {t('results-older')}
            </button>
          </div>
        {/if}
      {:else}
        <EmptyState icon={Bell} title={t('results-none')} text={t('results-none-text')} />
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  ul {
    overflow-y: auto;
  }

  .row {
    justify-content: center;
  }
</style>
