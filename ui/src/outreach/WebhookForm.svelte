<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { OutreachStatus, WebhookView } from '../api/types';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import TextField from '../widgets/TextField.svelte';
  import ChannelForm from './ChannelForm.svelte';

  const { stored, status }: { stored: WebhookView | null; status: OutreachStatus } = $props();
  const first = untrack(() => stored);
  const webhook = $state({
    url: '',
    header_name: first?.header_name ?? '',
    header_value: '',
    successes: first?.successes ?? false,
  });
  const submission = new Submission('webhook.url', 'webhook.header_name', 'webhook.header_value');

  async function save() {
    await call('SetWebhook', { webhook });
    webhook.url = webhook.header_value = '';
  }

  const test = () => call('TestWebhook', { webhook });
</script>

<ChannelForm channel="webhook" isOn={stored !== null} {status} {submission} {save} {test}>
  <TextField
    label={t('outreach-webhook-url')}
    hint={stored ? t('outreach-url-kept') : t('outreach-url-hint')}
    placeholder={stored ? `${stored.site}/…` : 'https://hooks.example.org/…'}
    error={submission.errorAt('webhook.url')}
    bind:value={webhook.url}
  />
  <div class="pair">
    <TextField
      label={t('outreach-header-name')}
      hint={t('outreach-header-hint')}
      error={submission.errorAt('webhook.header_name')}
      bind:value={webhook.header_name}
    />
    <TextField
      label={t('outreach-header-value')}
      type="password"
      placeholder={stored?.header_name ? t('organisation-secret-kept') : undefined}
      error={submission.errorAt('webhook.header_value')}
      bind:value={webhook.header_value}
    />
  </div>
  <label class="row"><input type="checkbox" bind:checked={webhook.successes} />{t('outreach-successes')}</label>
</ChannelForm>
