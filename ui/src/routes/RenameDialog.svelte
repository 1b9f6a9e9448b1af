<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { RouteView } from '../api/types';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';

  const { route, onclose }: { route: RouteView; onclose: () => void } = $props();
  const submission = new Submission();
  let name = $state(untrack(() => route.name));

  const rename = () => submission.run(() => call('RenameRoute', { id: route.id, name }).then(onclose));
</script>

<Dialog title={t('route-rename')} size="small" {onclose} onsubmit={rename}>
  <Field label={t('name')} error={submission.error?.message}>
    {#snippet children(control)}<input {...control} bind:value={name} data-first-focus />{/snippet}
  </Field>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t('cancel')}</button>
    <button class="button primary" aria-busy={submission.busy}>{t('save')}</button>
  {/snippet}
</Dialog>
