<script lang="ts">
  import { tick } from 'svelte';
  import type { JobView, PlanView, Scope } from '../api/types';
  import { t } from '../text';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import { openEdit } from './scopes';

  interface Props {
    job: JobView;
    plan: PlanView;
    scopes: Scope['kind'][];
    onclose: () => void;
  }

  const { job, plan, scopes, onclose }: Props = $props();
  let chosen = $state<Scope['kind']>('job');

  async function proceed() {
    const edit = [chosen, job, plan] as const;
    onclose();
    // The focus goes back to the panel first, so that the form can return it there too.
    await tick();
    await openEdit(...edit);
  }
</script>

<FormDialog
  title={t('edit-named', { name: plan.name })}
  size="small"
  action={t('edit-continue')}
  disabled={!scopes.includes(chosen)}
  {onclose}
  onsubmit={proceed}
>
  <FieldGroup label={t('edit-scope')} hint={t('edit-scope-hint')}>
    {#each scopes as scope (scope)}
      <label class="row">
        <input type="radio" name="scope" value={scope} bind:group={chosen} data-first-focus />
        {t('edit-scope-name', { scope })}
      </label>
    {/each}
  </FieldGroup>
</FormDialog>

<style>
  label {
    padding: 4px 0;
  }
</style>
