<script lang="ts">
  import { t } from '../text';
  import FileButton from '../widgets/FileButton.svelte';
  import { importFiles } from './importing';
</script>

<FileButton label={t('route-import')} accept=".kmz" multiple onpick={importFiles} />
