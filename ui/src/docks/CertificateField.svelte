<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { reportingFailure } from '../state/questions.svelte';
  import { t } from '../text';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import IconButton from '../widgets/IconButton.svelte';

  const MAX_BYTES = 1024 * 1024;

  let { pem = $bindable(), error }: { pem: string | undefined; error: string | undefined } = $props();
  let fileName = $state<string>();

  const read = ([file]: File[]) =>
    reportingFailure(t('broker-ca-unread'), async () => {
      if (!file) return;
      if (file.size > MAX_BYTES) throw new Error(t('broker-ca-too-large'));
      pem = await file.text();
      fileName = file.name;
    });
</script>

<FieldGroup label={t('broker-ca')} hint={t('broker-ca-hint')} {error}>
  <div class="row">
    <FileButton label={t('broker-ca-choose')} accept=".pem,.crt,.cer" onpick={read} />
    {#if pem === undefined}
      <span class="soft">{t('broker-ca-system')}</span>
    {:else}
      <span class="truncate">{fileName ?? t('broker-ca-stored')}</span>
      <IconButton icon={X} label={t('broker-ca-remove')} onclick={() => (pem = undefined)} />
    {/if}
  </div>
</FieldGroup>
