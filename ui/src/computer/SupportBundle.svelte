<script lang="ts">
  import { call } from '../api/call';
  import { openSupportFolder } from '../api/desktop';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Spinner from '../widgets/Spinner.svelte';

  let path = $state<string>();
  const work = new Submission();
  const create = () =>
    work.run(async () => {
      path = undefined;
      path = (await call('CreateSupportBundle', {})).path;
    });
</script>

<div class="row">
  <button class="button" aria-busy={work.busy} onclick={create}>
    {#if work.busy}<Spinner />{/if}{t('support-create')}
  </button>
</div>
{#if path}
  <div class="made">
    <Callout tone="good" text={t('support-created', { path })}>
      <button class="button" onclick={() => work.run(openSupportFolder)}>{t('support-show')}</button>
    </Callout>
  </div>
{/if}
{#if work.error}<Callout tone="danger" text={work.error.message} />{/if}

<style>
  .made {
    overflow-wrap: anywhere;
  }
</style>
