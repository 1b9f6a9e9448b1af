<script lang="ts">
  import { call } from '../api/call';
  import { pilot } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';

  const SUGGESTIONS = 6;

  const { onclose }: { onclose: () => void } = $props();
  const submission = new Submission();
  let name = $state(pilot.value?.name ?? '');
  const others = $derived(pilot.value?.recent.filter((one) => one !== pilot.value?.name).slice(0, SUGGESTIONS) ?? []);

  const put = (name?: string) => submission.run(() => call('SetPilot', { name }).then(onclose));
</script>

<Dialog title={t('duty-title')} size="small" {onclose} onsubmit={() => put(name)}>
  <Field label={t('name')} hint={t('duty-hint')} error={submission.error?.message}>
    {#snippet children(control)}<input {...control} bind:value={name} data-first-focus />{/snippet}
  </Field>
  {#if others.length > 0}
    <div class="row recent" role="group" aria-label={t('duty-recent')}>
      {#each others as other (other)}
        <button type="button" class="button" onclick={() => (name = other)}>
          <span class="truncate">{other}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#snippet footer()}
    {#if pilot.value?.name}<button type="button" class="button" onclick={() => put()}>{t('duty-end')}</button>{/if}
    <button type="button" class="button" onclick={onclose}>{t('cancel')}</button>
    <button class="button primary" aria-busy={submission.busy}>{t('save')}</button>
  {/snippet}
</Dialog>

<style>
  .recent {
    flex-wrap: wrap;
  }

  .recent button {
    max-width: 100%;
  }
</style>
