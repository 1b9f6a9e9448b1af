<script lang="ts">
  import { untrack } from 'svelte';
  import type { ConcernView, JobId } from '../api/types';
  import Unchecked from '../findings/Unchecked.svelte';
  import { t } from '../text';
  import Loaded from '../widgets/Loaded.svelte';
  import ConcernList from './ConcernList.svelte';
  import VerdictBadge from './VerdictBadge.svelte';
  import { watchReadiness } from './watch.svelte';

  /** `listsBlock`: the findings that block the job are shown above. */
  const { id, listsBlock }: { id: JobId; listsBlock: boolean } = $props();
  const brief = (concern: ConcernView) =>
    listsBlock && concern.code === 'hazard' ? { ...concern, message: t('readiness-see-findings') } : concern;
  const readiness = watchReadiness(untrack(() => id));
</script>

<!-- A job that has just launched is refused a verdict, a moment before the panel hears of the launch. -->
{#if readiness.error?.code !== 'not_waiting'}
  <section class="card stack" aria-label={t('readiness-of-job')}>
    <Loaded resource={readiness}>
      {#snippet children({ verdict, concerns, unchecked })}
        <div class="row">
          <h3>{t('readiness-of-job')}</h3>
          <span class="row push" role="status"><VerdictBadge {verdict} /></span>
        </div>
        <ConcernList concerns={concerns.map(brief)} />
        <Unchecked {unchecked} />
      {/snippet}
    </Loaded>
  </section>
{/if}

<style>
  section {
    gap: 6px;
    padding: 10px 12px;
    font-size: 13px;
  }
</style>
