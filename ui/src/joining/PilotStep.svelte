<script lang="ts">
  import { call } from '../api/call';
  import type { Serial } from '../api/types';
  import { ask, reportingFailure } from '../state/questions.svelte';
  import { reloadEvery } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { t } from '../text';
  import Loaded from '../widgets/Loaded.svelte';
  import StageList from './StageList.svelte';
  import ToType from './ToType.svelte';

  const POLL_MS = 1000;

  const { sn }: { sn: Serial } = $props();
  const joining = new Resource(() => call('GetJoining', { sn }));

  $effect(() => reloadEvery(joining, POLL_MS));

  const renew = () =>
    reportingFailure(t('login-not-renewed'), async () => {
      const question = { title: t('login-renew-title'), paragraphs: [t('login-renew-consequence')] };
      if (!(await ask({ ...question, action: t('login-renew-confirm'), destructive: true }))) return;
      await call('RenewDockPassword', { sn });
      await joining.reload();
    });
</script>

<Loaded resource={joining}>
  {#snippet children({ gateway_address, access, organisation, stages })}
    <div class="columns">
      <div class="stack">
        <dl class="card">
          <ToType label={t('pilot-gateway')} value={gateway_address} />
          {#if access}
            <ToType label={t('pilot-account')} value={access.username} />
            <ToType label={t('pilot-password')} value={access.password} grouped />
          {:else}
            <div>
              <dt class="small">{t('pilot-own-login')}</dt>
              <dd>{t('pilot-own-login-text')}</dd>
            </div>
          {/if}
        </dl>
        <dl class="card both">
          <ToType label={t('pilot-organisation')} value={organisation.id} />
          <ToType label={t('pilot-binding-code')} value={organisation.binding_code} />
        </dl>
        {#if access}
          <div class="row">
            <p class="soft small">{t('pilot-password-hint')}</p>
            <button type="button" class="button push" onclick={renew}>{t('login-renew')}</button>
          </div>
        {/if}
      </div>
      <StageList {stages} />
    </div>
  {/snippet}
</Loaded>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 24px;
  }

  dl {
    display: grid;
    gap: 12px;
    padding: 14px 18px;
    background: var(--page);
  }

  .both {
    grid-template-columns: 1fr 1fr;
  }
</style>
