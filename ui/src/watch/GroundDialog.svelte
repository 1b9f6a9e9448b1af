<script lang="ts">
  import { call } from '../api/call';
  import PhaseCounts from '../job/PhaseCounts.svelte';
  import { flights } from '../state/flights.svelte';
  import { station } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const submission = new Submission();
  const count = $derived(station.value?.jobs_under_way ?? 0);

  const ground = (recall: boolean) =>
    submission.run(async () => {
      await call('SetGrounding', { grounded: true, recall });
      await station.reload();
      onclose();
    });
</script>

<Dialog title={t('ground-title')} role="alertdialog" {onclose}>
  <p>{t('ground-text')}</p>
  <p>
    {count > 0 && flights.countOf('returning') === count
      ? t('ground-returning', { count })
      : t('ground-flying', { count })}
  </p>
  <PhaseCounts total={count} />
  {#if flights.countOf('preparing') > 0}<Callout tone="warning" text={t('ground-preparing')} />{/if}
  {#if submission.error}<Callout tone="danger" text={submission.error.message} />{/if}
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t('go-back')}</button>
    <!-- Always there, so that a launch at this moment moves no button under the pointer. -->
    <button type="button" class="button" onclick={() => ground(true)}>{t('ground-and-recall')}</button>
    <button type="button" class="button destructive" data-first-focus onclick={() => ground(false)}>
      {t('ground-all')}
    </button>
  {/snippet}
</Dialog>
