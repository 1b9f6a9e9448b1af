<script lang="ts">
  import type { ConcernView } from '../api/types';
  import { t } from '../text';

  const { concerns }: { concerns: ConcernView[] } = $props();
</script>

<ul>
  {#each concerns as { message, stops_flight }, index (index)}
    <li class={{ stops: stops_flight }}>{message}</li>
  {:else}
    <li class="soft">{t('readiness-no-concerns')}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 4px;
    font-size: 13px;
  }

  .stops {
    font-weight: 600;
  }
</style>
