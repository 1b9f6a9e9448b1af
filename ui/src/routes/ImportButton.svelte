<script lang="ts">
  import { t } from '../text';
  import FileButton from '../widgets/FileButton.svelte';
  import { importFiles } from './importing';

  const { primary }: { primary?: boolean } = $props();
</script>

<FileButton label={t('route-import')} accept=".kmz" multiple {primary} onpick={importFiles} />
