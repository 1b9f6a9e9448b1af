<!-- @component Whether a dock has the no-fly areas. -->
<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { call } from '../api/call';
  import type { Serial } from '../api/types';
  import { ask, reportingFailure } from '../state/questions.svelte';
  import { areas, dockAreas } from '../state/station';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';

  const { sn, name }: { sn: Serial; name: string } = $props();
  const status = $derived(dockAreas.value?.get(sn));

  const replace = () =>
    reportingFailure(t('areas-replace-failed'), async () => {
      const question = { title: t('areas-replace-title', { name }), paragraphs: [t('areas-replace-text')] };
      if (!(await ask({ ...question, action: t('areas-replace-confirm'), destructive: true }))) return;
      await call('ReplaceDockAreas', { sn });
      await dockAreas.reload();
    });
</script>

{#if status?.state === 'current'}
  {#if areas.value?.length}<p class="row soft small"><ShieldCheck />{status.message}</p>{/if}
{:else if status?.state === 'foreign'}
  <Callout tone="warning" text={status.message}>
    <button class="button" aria-label={t('areas-replace-named', { name })} onclick={replace}>
      {t('areas-replace')}
    </button>
  </Callout>
{:else if status}
  <Callout tone={status.state === 'sending' ? 'info' : 'warning'} text={status.message} />
{/if}
