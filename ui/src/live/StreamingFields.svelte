<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { StreamingView } from '../api/types';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Field from '../widgets/Field.svelte';

  const PUSH_EXAMPLE = 'rtmp://192.168.8.5/live/{stream}';
  const PLAY_EXAMPLE = 'http://192.168.8.5:8080/hls/{stream}.m3u8';

  const { server, onsaved }: { server: StreamingView; onsaved: () => Promise<void> } = $props();
  const form = $state(untrack(() => ({ push: server.push_url, play: server.play_url, key: '' })));
  const submission = new Submission('push_url', 'play_url', 'stream_key');

  export const save = () =>
    submission.run(async () => {
      await call('SetStreaming', { push_url: form.push, play_url: form.play, stream_key: form.key });
      await onsaved();
      form.key = '';
    });
</script>

<Field label={t('streaming-push')} hint={t('streaming-push-hint')} error={submission.errorAt('push_url')}>
  {#snippet children(control)}<input
      {...control}
      spellcheck="false"
      placeholder={PUSH_EXAMPLE}
      bind:value={form.push}
    />{/snippet}
</Field>
<Field label={t('streaming-play')} hint={t('streaming-play-hint')} error={submission.errorAt('play_url')}>
  {#snippet children(control)}<input
      {...control}
      spellcheck="false"
      placeholder={PLAY_EXAMPLE}
      bind:value={form.play}
    />{/snippet}
</Field>
<Field label={t('streaming-key')} hint={t('streaming-key-hint')} error={submission.errorAt('stream_key')}>
  {#snippet children(control)}
    <input
      {...control}
      type="password"
      placeholder={server.has_key ? t('organisation-secret-kept') : t('optional')}
      bind:value={form.key}
    />
  {/snippet}
</Field>
{#if submission.otherError}<Callout tone="danger" text={submission.otherError} />{/if}
