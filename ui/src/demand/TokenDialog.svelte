<script lang="ts">
  import { call } from '../api/call';
  import type { NewToken, PlanId, PlanView } from '../api/types';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Field from '../widgets/Field.svelte';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import TextField from '../widgets/TextField.svelte';

  const { plans, oncreated, onclose }: { plans: PlanView[]; oncreated: () => void; onclose: () => void } = $props();
  const submission = new Submission('name');
  let name = $state('');
  let chosen = $state<PlanId[]>([]);
  let created = $state.raw<NewToken>();

  const create = () =>
    submission.run(async () => {
      created = await call('CreateToken', { name, plans: chosen });
      oncreated();
    });
</script>

<Dialog title={t('token-create')} unsaved={created ? false : undefined} {onclose} onsubmit={created ? onclose : create}>
  {#if created}
    {const { token, plans } = $derived(created)}
    <Callout tone="warning" text={t('token-shown-once')} />
    {#each plans as plan (plan.id)}
      <Field label={plan.name}>
        {#snippet children(control)}
          <textarea {...control} rows="4" readonly value={`POST ${plan.url}\nAuthorization: Bearer ${token}`}
          ></textarea>
        {/snippet}
      </Field>
    {/each}
    <p class="soft small">{t('token-key-hint')}</p>
  {:else}
    <TextField
      label={t('name')}
      hint={t('token-name-hint')}
      error={submission.errorAt('name')}
      bind:value={name}
      data-first-focus
    />
    <FieldGroup label={t('token-plans')} error={submission.otherError}>
      {#each plans as { id, name } (id)}
        <label class="row"><input type="checkbox" value={id} bind:group={chosen} />{name}</label>
      {/each}
    </FieldGroup>
  {/if}
  {#snippet footer(leave)}
    {#if !created}<button type="button" class="button" onclick={leave}>{t('cancel')}</button>{/if}
    <button class="button primary" disabled={chosen.length === 0}>
      {created ? t('token-done') : t('token-confirm')}
    </button>
  {/snippet}
</Dialog>

<style>
  textarea {
    font: 12px/1.5 monospace;
  }
</style>
