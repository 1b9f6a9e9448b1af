<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { HttpMethod, HttpStep } from '../api/types';
  import { t } from '../text';
  import Field from '../widgets/Field.svelte';
  import FieldGroup from '../widgets/FieldGroup.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { bodyOfText, isBodyUnreadable, textOfBody } from './body';
  import Input from './Input.svelte';

  const METHODS: HttpMethod[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
  const EXAMPLE_VALUE = 'Bearer {{ secret.NAME }}';

  let { step = $bindable() }: { step: HttpStep } = $props();
  const headers = $state(untrack(() => Object.entries(step.headers ?? {}).map(([name, value]) => ({ name, value }))));
  let body = $state(untrack(() => textOfBody(step)));

  $effect(() => {
    const named = headers.filter(({ name, value }) => name.trim() || value);
    step.headers = Object.fromEntries(named.map(({ name, value }) => [name.trim(), value ?? '']));
  });

  $effect(() => {
    step.body = step.method === 'GET' ? undefined : bodyOfText(body, step);
  });
</script>

<div class="address">
  <Field label={t('step-method')}>
    {#snippet children(control)}
      <select {...control} bind:value={() => step.method ?? 'POST', (method) => (step.method = method)}>
        {#each METHODS as method (method)}<option value={method}>{method}</option>{/each}
      </select>
    {/snippet}
  </Field>
  <Input label={t('step-url')} placeholder="https://" required bind:value={step.url} />
</div>
<FieldGroup label={t('step-headers')}>
  {#each headers as header, index (header)}
    {const number = $derived(index + 1)}
    <div class="header">
      <input aria-label={t('step-header-name', { number })} placeholder="Authorization" bind:value={header.name} />
      <input aria-label={t('step-header-value', { number })} placeholder={EXAMPLE_VALUE} bind:value={header.value} />
      <IconButton icon={X} label={t('step-header-remove', { number })} onclick={() => headers.splice(index, 1)} />
    </div>
  {/each}
  <button type="button" class="link" onclick={() => headers.push({ name: '', value: '' })}>
    {t('step-header-add')}
  </button>
</FieldGroup>
{#if step.method !== 'GET'}
  <Field
    label={t('step-body')}
    hint={t('step-body-hint')}
    error={isBodyUnreadable(step) ? t('step-body-wrong') : undefined}
  >
    {#snippet children(control)}<textarea {...control} rows="3" spellcheck="false" bind:value={body}
      ></textarea>{/snippet}
  </Field>
{/if}

<style>
  .address,
  .header {
    display: grid;
    grid-template-columns: 110px 1fr;
    gap: 8px;
  }

  .header {
    grid-template-columns: 1fr 2fr auto;
    margin-bottom: 6px;
  }

  textarea {
    display: block;
    font: 12px/1.5 monospace;
  }
</style>
