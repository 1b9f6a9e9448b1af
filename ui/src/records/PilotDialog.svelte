<script lang="ts">
  import { call } from '../api/call';
  import { pilot } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';

  const SUGGESTIONS = 6;

  const { onclose }: { onclose: () => void } = $props();
  const submission = new Submission();
  let name = $state(pilot.value?.name ?? '');
  const others = $derived(pilot.value?.recent.filter((one) => one !== pilot.value?.name).slice(0, SUGGESTIONS) ?? []);

  const put = (name?: string) => submission.run(() => call('SetPilot', { name }).then(onclose));
</script>

<FormDialog
  title={t('duty-title')}
  size="small"
  action={t('save')}
  busy={submission.busy}
  {onclose}
  onsubmit={() => put(name)}
>
  <TextField
    label={t('name')}
    hint={t('duty-hint')}
    error={submission.error?.message}
    bind:value={name}
    data-first-focus
  />
  {#if others.length > 0}
    <div class="row recent" role="group" aria-label={t('duty-recent')}>
      {#each others as other (other)}
        <button type="button" class="button" onclick={() => (name = other)}>
          <span class="truncate">{other}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#snippet tools()}
    {#if pilot.value?.name}<button type="button" class="button" onclick={() => put()}>{t('duty-end')}</button>{/if}
  {/snippet}
</FormDialog>

<style>
  .recent {
    flex-wrap: wrap;
  }

  .recent button {
    max-width: 100%;
  }
</style>
