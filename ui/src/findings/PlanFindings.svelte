<!-- @component What blocks a stored plan, what was accepted for it, and the way to accept the rest. -->
<script lang="ts">
  import type { PlanView } from '../api/types';
  import { t } from '../text';
  import { acceptForPlan } from './accepting.svelte';
  import FindingList from './FindingList.svelte';
  import { unaccepted } from './findings';

  const { plan, zone, onchange }: { plan: PlanView; zone?: string; onchange: () => void } = $props();
  const count = $derived(unaccepted(plan.findings).length);
</script>

{#if plan.findings.length > 0}
  <div class="stack" role="group" aria-label={t('findings-of', { plan: plan.name })}>
    <FindingList findings={plan.findings} {zone} />
    {#if count > 0}
      <div class="row">
        <button class="button" onclick={() => acceptForPlan(plan).then(onchange)}>{t('accept-open', { count })}</button>
        <p class="soft small">{t('accept-or-fix')}</p>
      </div>
    {/if}
  </div>
{/if}

<style>
  .stack {
    gap: 8px;
  }
</style>
