<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../api/call';
  import type { NetworkChoice, NetworkView } from '../api/types';
  import { Submission } from '../state/submission.svelte';
  import { toast } from '../state/toast.svelte';
  import { t } from '../text';
  import Callout from '../widgets/Callout.svelte';
  import Field from '../widgets/Field.svelte';
  import FieldGroup from '../widgets/FieldGroup.svelte';

  const { network, onsaved }: { network: NetworkView; onsaved: () => void } = $props();
  const form = $state(untrack(() => ({ address: network.address ?? '', publicHost: network.public_host ?? '' })));
  const submission = new Submission('address', 'public_host');

  function describe({ interface: name, brokers }: NetworkChoice) {
    return brokers.length > 0 ? t('network-reaches', { name, brokers: brokers.join(', ') }) : name;
  }

  const choices = $derived.by(() => {
    const present = network.choices.map((choice) => ({ address: choice.address, note: describe(choice) }));
    const { address } = network;
    const isGone = address && !present.some((choice) => choice.address === address);
    const gone = isGone ? [{ address, note: t('network-gone') }] : [];
    return [{ address: '', note: t('network-loopback-note') }, ...present, ...gone];
  });

  function save(event: SubmitEvent) {
    event.preventDefault();
    void submission.run(async () => {
      await call('SetNetwork', {
        address: form.address || undefined,
        public_host: form.publicHost.trim() || undefined,
      });
      toast.show(t('network-saved'));
      onsaved();
    });
  }
</script>

<form class="stack" onsubmit={save}>
  <FieldGroup label={t('network-address')} error={submission.errorAt('address')}>
    {#each choices as { address, note }, index (index)}
      <label class="row">
        <input type="radio" name="address" value={address} bind:group={form.address} />
        <span class="address">{address || t('network-loopback')}</span>
        <span class="soft small truncate">{note}</span>
      </label>
    {/each}
  </FieldGroup>
  <Field
    label={t('network-public-host')}
    hint={t('network-public-host-hint')}
    error={submission.errorAt('public_host')}
  >
    {#snippet children(control)}
      <input {...control} placeholder={t('optional')} spellcheck="false" bind:value={form.publicHost} />
    {/snippet}
  </Field>
  {#if submission.otherError}<Callout tone="danger" text={submission.otherError} />{/if}
  <div class="row">
    <p class="soft small">{t('network-route-url', { url: network.route_url })}</p>
    <button class="button primary push" aria-busy={submission.busy}>{t('save')}</button>
  </div>
</form>

<style>
  label {
    padding: 3px 0;
  }

  .address {
    flex: none;
    min-width: 140px;
  }
</style>
