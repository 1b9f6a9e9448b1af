<script lang="ts">
  import { approvals } from '../state/station';
  import { t } from '../text';
  import ApprovalRow from './ApprovalRow.svelte';
</script>

{#if approvals.value?.length}
  <section class="stack" aria-label={t('approvals')}>
    {#each approvals.value as approval (approval.job.id + approval.step)}<ApprovalRow {approval} />{/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: 6px;
    max-height: 40vh;
    overflow-y: auto;
  }
</style>
