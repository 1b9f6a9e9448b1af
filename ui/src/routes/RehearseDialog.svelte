<script lang="ts">
  import { call } from '../api/call';
  import type { RouteView } from '../api/types';
  import { navigation } from '../state/navigation.svelte';
  import { docks, station } from '../state/station';
  import { Submission } from '../state/submission.svelte';
  import { t } from '../text';
  import { hold } from '../watch/holds';
  import Callout from '../widgets/Callout.svelte';
  import Field from '../widgets/Field.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';

  const { route, onclose }: { route: RouteView; onclose: () => void } = $props();
  let dock = $state(docks.value?.[0]?.sn ?? '');
  let propellersOff = $state(false);
  const isHeld = $derived(station.value?.held_docks.some(({ sn }) => sn === dock));
  const submission = new Submission();

  const rehearse = () =>
    submission.run(async () => {
      const job = await call('Rehearse', { route: route.id, dock, propellers_off: propellersOff });
      onclose();
      navigation.job = job.id;
    });
</script>

<FormDialog
  title={t('rehearse-title', { name: route.name })}
  action={t('rehearse-start')}
  disabled={!propellersOff}
  busy={submission.busy}
  error={submission.error?.message}
  {onclose}
  onsubmit={rehearse}
>
  <p>{t('rehearse-text')}</p>
  <Field label={t('dock')}>
    {#snippet children(control)}
      <select {...control} bind:value={dock} onchange={() => (propellersOff = false)} data-first-focus>
        {#each docks.value ?? [] as { sn, name } (sn)}<option value={sn}>{name}</option>{/each}
      </select>
    {/snippet}
  </Field>
  <Callout tone="warning" text={t('rehearse-warning')} />
  {#if !isHeld}
    <Callout tone="info" text={t('rehearse-hold-first')}>
      <button type="button" class="button" onclick={() => hold(dock)}>{t('rehearse-hold')}</button>
    </Callout>
  {/if}
  <label class="row"><input type="checkbox" bind:checked={propellersOff} />{t('rehearse-propellers-off')}</label>
  <p class="soft small">{t('rehearse-afterwards')}</p>
</FormDialog>
