<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, untrack } from 'svelte';
  import type { JobId } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import SidePanel from '../widgets/SidePanel.svelte';
  import JobDetails from './JobDetails.svelte';
  import { watchJob } from './watch.svelte';

  const { id }: { id: JobId } = $props();
  const job = watchJob(untrack(() => id));
  let heading: HTMLElement;

  onMount(() => {
    const opener = document.activeElement;
    heading.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  });
</script>

<SidePanel label={t('job')}>
  <header>
    <h2 bind:this={heading} tabindex="-1">{job.value?.plan_name ?? t('job')}</h2>
    <IconButton icon={X} label={t('close')} onclick={() => (navigation.job = undefined)} />
  </header>
  <Loaded resource={job}>
    {#snippet children(job)}<JobDetails {job} />{/snippet}
  </Loaded>
</SidePanel>

<style>
  header {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin-inline-end: -8px;
  }

  h2 {
    padding-top: 4px;
    font-size: 17px;
  }
</style>
