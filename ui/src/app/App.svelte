<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { asApiError } from '../api/call';
  import { quit } from '../api/desktop';
  import { desktopEvents } from '../api/events';
  import RestoreButton from '../backups/RestoreButton.svelte';
  import { followLanguage } from '../settings/language';
  import { theme } from '../settings/theme';
  import { desktop, followStation } from '../state/station';
  import { t } from '../text';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Spinner from '../widgets/Spinner.svelte';
  import Questions from './Questions.svelte';
  import Workspace from './Workspace.svelte';

  async function start() {
    await desktop.reload();
    const failure = desktop.error ?? desktop.value?.startup_error;
    if (failure) throw failure;
    await Promise.all([followStation(), desktopEvents.open()]);
    followLanguage();
  }

  const started = start();
  const backup = $derived(desktop.value?.backup_to_offer);

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

<!-- A notification service or a tray can come and go while Sortie runs. -->
<svelte:window onfocus={desktop.reload} />

{#await started}
  <main><p class="row soft" role="status"><Spinner />{t('loading')}</p></main>
{:then}
  <Workspace />
{:catch failure}
  <main>
    <EmptyState icon={TriangleAlert} title={t('startup-failed')} text={asApiError(failure).message}>
      {#if backup}<RestoreButton {backup} prominent />{/if}
      <button class={['button', { primary: !backup }]} onclick={quit}>{t('quit')}</button>
    </EmptyState>
  </main>
{/await}
<Questions />

<style>
  main {
    display: grid;
    place-items: center;
    height: 100%;
  }
</style>
