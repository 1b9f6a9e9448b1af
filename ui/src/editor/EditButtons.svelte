<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Spline from '@lucide/svelte/icons/spline';
  import type { RouteView } from '../api/types';
  import { may } from '../state/station';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';
  import { editor } from './editor.svelte';
  import VersionsDialog from './VersionsDialog.svelte';

  const { route }: { route: RouteView } = $props();
  let listing = $state(false);
</script>

<IconButton icon={History} label={t('editor-versions')} onclick={() => (listing = true)} />
{#if may('operator')}
  <button class="button" onclick={() => editor.openRoute(route)}>
    <Spline />{t('editor-edit')}
  </button>
{/if}
{#if listing}<VersionsDialog {route} onclose={() => (listing = false)} />{/if}
