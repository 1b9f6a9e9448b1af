<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { call } from '../api/call';
  import type { PlanView } from '../api/types';
  import { confirmLaunch } from '../plan/launching';
  import Section from '../settings/Section.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { removeAfterAsking, reportingFailure } from '../state/questions.svelte';
  import { reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { docks, routes } from '../state/station';
  import { t } from '../text';
  import IconButton from '../widgets/IconButton.svelte';
  import Loaded from '../widgets/Loaded.svelte';
  import TokenDialog from './TokenDialog.svelte';

  const all = new Resource(async () => ({
    plans: await call('ListPlansOnDemand', {}),
    tokens: await call('ListTokens', {}),
  }));
  let creating = $state(false);

  $effect(() => reloadOn(all, ({ kind }) => kind === 'jobs'));

  const namesOf = (plan: PlanView) => ({
    dock: docks.value?.find(({ sn }) => sn === plan.dock)?.name ?? plan.dock,
    route: routes.value?.find(({ id }) => id === plan.route)?.name ?? plan.name,
  });

  const start = (plan: PlanView) =>
    reportingFailure(t('demand-start-failed'), async () => {
      if (await confirmLaunch('immediate', namesOf(plan)))
        navigation.job = (await call('StartPlan', { id: plan.id })).id;
    });

  function edit(plan: PlanView) {
    navigation.newPlan = { dock: plan.dock, route: plan.route, edit: { scope: { kind: 'plan', plan: plan.id }, plan } };
  }

  const remove = (name: string, text: string, work: () => Promise<unknown>) =>
    removeAfterAsking(name, text, () => work().then(all.reload));
</script>

<Section title={t('demand')} text={t('demand-text')}>
  <Loaded resource={all}>
    {#snippet children({ plans, tokens })}
      <h3>{t('demand-plans')}</h3>
      {#each plans as plan (plan.id)}
        {const { id, name } = $derived(plan)}
        <div class="row">
          <p class="truncate"><strong>{name}</strong> <span class="soft">{t('demand-where', namesOf(plan))}</span></p>
          <button class="button push" aria-label={t('demand-start-named', { name })} onclick={() => start(plan)}>
            {t('demand-start')}
          </button>
          <IconButton icon={Pencil} label={t('demand-edit', { name })} onclick={() => edit(plan)} />
          <IconButton
            icon={Trash}
            label={t('remove-named', { name })}
            onclick={() => remove(name, t('demand-remove-text'), () => call('CancelPlan', { id }))}
          />
        </div>
      {:else}
        <p class="soft">{t('demand-none')}</p>
      {/each}
      <h3>{t('tokens')}</h3>
      {#each tokens as { name, plans } (name)}
        <div class="row">
          <div class="token">
            <strong>{name}</strong>
            {#each plans as plan (plan.id)}
              <p class="soft small">
                {plan.name}: {#if plan.ended}{t('token-plan-ended')}{:else}<code>{plan.url}</code>{/if}
              </p>
            {/each}
          </div>
          <IconButton
            icon={Trash}
            label={t('remove-named', { name })}
            onclick={() => remove(name, t('token-remove-text'), () => call('RemoveToken', { name }))}
          />
        </div>
      {/each}
      <div>
        <button class="button" disabled={plans.length === 0} onclick={() => (creating = true)}>
          {t('token-create')}
        </button>
      </div>
      {#if creating}<TokenDialog {plans} oncreated={all.reload} onclose={() => (creating = false)} />{/if}
    {/snippet}
  </Loaded>
</Section>

<style>
  strong {
    font-weight: 560;
  }

  .token {
    flex: 1;
    overflow-wrap: anywhere;
  }

  code {
    user-select: all;
  }
</style>
