<script lang="ts">
  import type { ApprovalView } from '../api/types';
  import { t } from '../text';
  import { formatDateTime } from '../time/format';
  import Callout from '../widgets/Callout.svelte';
  import { answering } from './approvals.svelte';

  const { approval, banner }: { approval: ApprovalView; banner?: boolean } = $props();
  const { job, step, deadline } = $derived(approval);
  const when = $derived(formatDateTime(deadline, job.zone));
</script>

<Callout tone="warning" {banner} text={t('approval-waits', { plan: job.plan_name, dock: job.dock_name, when })}>
  <button class="button" onclick={() => answering.open(job.id, step)}>{t('approval-answer')}</button>
</Callout>
