<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { call } from '../api/call';
  import type { JobId } from '../api/types';
  import { ask, reportingFailure } from '../state/questions.svelte';
  import { t } from '../text';

  const { id }: { id: JobId } = $props();
  let busy = $state(false);

  async function copy() {
    busy = true;
    await reportingFailure(t('media-copy-failed'), async () => {
      const { folder, files } = await call('CopyJobMedia', { id });
      await ask({ title: t('media-copied', { count: files }), paragraphs: [folder] });
    });
    busy = false;
  }
</script>

<button type="button" class="button push" disabled={busy} aria-busy={busy} onclick={copy}>
  <Download />{t('media-copy')}
</button>
