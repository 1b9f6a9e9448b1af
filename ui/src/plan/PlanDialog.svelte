<script lang="ts">
  import { navigation } from '../state/navigation.svelte';
  import { docks, routes } from '../state/station';
  import { t } from '../text';
  import FormDialog from '../widgets/FormDialog.svelte';
  import type { PlanSeed } from './draft';
  import PlanForm from './PlanForm.svelte';

  const { seed, onclose }: { seed: PlanSeed; onclose: () => void } = $props();
  const missing = $derived(docks.value?.length ? 'routes' : 'docks');

  function supplyMissing() {
    navigation.go(missing);
    onclose();
  }
</script>

{#if seed.edit || (docks.value?.length && routes.value?.length)}
  {#key seed}<PlanForm {seed} {onclose} />{/key}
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
