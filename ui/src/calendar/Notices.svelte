<script lang="ts">
  import type { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import type { JobFeed } from './feed.svelte';
  import { place } from './place.svelte';

  const { feed, backdrop }: { feed: JobFeed; backdrop: Pick<Resource<unknown>, 'error' | 'reload'> } = $props();
  const failed = $derived([feed.loading, backdrop].find(({ error }) => error));
  const count = $derived(feed.days?.reduce((sum, { total }) => sum + total, 0));
</script>

{#if failed?.error}
  <Callout banner tone="danger" text={failed.error.message}>
    <button class="button" onclick={failed.reload}>{t('try-again')}</button>
  </Callout>
{:else if count !== undefined}
  <Callout banner tone="info" text={t('calendar-too-many', { count, view: place.view.value })}>
    {#if place.view.value === 'day'}
      <button class="button" onclick={() => (place.view.value = 'timeline')}>{t('calendar-open-timeline')}</button>
    {/if}
  </Callout>
{/if}
