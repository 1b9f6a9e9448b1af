<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { call } from '../api/call';
  import type { PlanView } from '../api/types';
  import { launchOrAccept } from '../findings/accepting.svelte';
  import PlanFindings from '../findings/PlanFindings.svelte';
  import { confirmLaunch } from '../plan/launching';
  import { routeWithVersion } from '../routes/format';
  import { earlierVersions } from '../routes/versions';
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

  const all = new Resource(async () => {
    const plans = await call('ListPlansOnDemand', {});
    const versions = await earlierVersions(plans.map(({ route }) => route));
    return { plans, versions, tokens: await call('ListTokens', {}) };
  });
  let creating = $state(false);

  $effect(() => reloadOn(all, ({ kind }) => kind === 'jobs' || kind === 'routes'));

  function namesOf(plan: PlanView) {
    const route = [...(routes.value ?? []), ...(all.value?.versions ?? [])].find(({ id }) => id === plan.route);
    return {
      dock: docks.value?.find(({ sn }) => sn === plan.dock)?.name ?? plan.dock,
      route: route ? routeWithVersion(route.name, route.version) : plan.name,
    };
  }

  const start = (plan: PlanView) =>
    reportingFailure(t('demand-start-failed'), async () => {
      if (!(await confirmLaunch('immediate', namesOf(plan)))) return;
      const job = await launchOrAccept(plan.id, () => call('StartPlan', { id: plan.id }));
      if (job) navigation.job = job.id;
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
        <PlanFindings {plan} onchange={all.reload} />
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
