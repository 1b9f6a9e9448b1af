<script lang="ts">
  import { navigation } from '../state/navigation.svelte';
  import { docks, routes } from '../state/station';
  import { t } from '../text';
  import FormDialog from '../widgets/FormDialog.svelte';
  import type { PlanSeed } from './draft';
  import PlanForm from './PlanForm.svelte';

  const { seed, onclose }: { seed: PlanSeed; onclose: () => void } = $props();
  const firstDock = $derived(docks.value?.find(({ sn }) => sn === seed.dock) ?? docks.value?.[0]);
  const firstRoute = $derived(routes.value?.find(({ id }) => id === seed.route) ?? routes.value?.[0]);
  const missing = $derived(firstDock ? 'routes' : 'docks');

  function supplyMissing() {
    navigation.go(missing);
    onclose();
  }
</script>

{#if firstDock && firstRoute}
  <PlanForm {seed} {firstDock} {firstRoute} {onclose} />
{:else}
  <FormDialog
    title={t('plan-new')}
    size="small"
    action={t('plan-needs-action', { missing })}
    focusAction
    {onclose}
    onsubmit={supplyMissing}
  >
    <p>{t('plan-needs', { missing })}</p>
  </FormDialog>
{/if}
