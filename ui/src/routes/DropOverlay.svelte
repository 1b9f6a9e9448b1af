<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { desktopEvents } from '../api/events';
  import { navigation } from '../state/navigation.svelte';
  import { ask } from '../state/questions.svelte';
  import { toast } from '../state/toast.svelte';
  import { t } from '../text';
  import EmptyState from '../widgets/EmptyState.svelte';
  import { announceImport } from './importing';

  let dragging = $state(false);

  $effect(() =>
    desktopEvents.subscribe((event) => {
      dragging = event.kind === 'dragging' && event.over;
      if (event.kind === 'route_dropped') {
        // Leaving the screen would throw away a form that is open on it.
        if (!document.querySelector('dialog[open]')) navigation.showRoute(event.route.id);
        void announceImport(event.route);
      } else if (event.kind === 'map_dropped') {
        toast.show(t('map-file-added', { file: event.file }));
      } else if (event.kind === 'drop_refused') {
        void ask({ title: t('route-not-imported', { file: event.file }), paragraphs: [event.error.message] });
      }
    }),
  );
</script>

{#if dragging}
  <div><EmptyState icon={FileUp} title={t('route-drop')} text={t('route-drop-text')} /></div>
{/if}

<style>
  div {
    position: fixed;
    inset: 12px;
    z-index: 20;
    display: flex;
    border: 2px dashed var(--accent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--surface) 94%, transparent);
    pointer-events: none;
  }
</style>
