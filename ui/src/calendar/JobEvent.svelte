<script lang="ts">
  import type { JobId } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import type { JobFeed } from './feed.svelte';
  import JobChip from './JobChip.svelte';
  import JobRow from './JobRow.svelte';

  const { id, feed, inList, zone }: { id: JobId; feed: JobFeed; inList: boolean; zone: () => string } = $props();
  const job = $derived(feed.jobs.get(id));
  const Shape = $derived(inList ? JobRow : JobChip);
</script>

{#if job}<Shape {job} zone={zone()} selected={navigation.job === id} />{/if}
