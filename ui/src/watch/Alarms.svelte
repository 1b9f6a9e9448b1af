<script lang="ts">
  import { call } from '../api/call';
  import { reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import { soundSiren } from './siren';

  const alarms = new Resource(() => call('ListAlarms', {}));
  const open = $derived(alarms.value ?? []);
  const ringing = $derived(open.length > 0);

  $effect(() => reloadOn(alarms, ({ kind }) => kind === 'alarms' || alarms.error !== undefined));
  $effect(() => (ringing ? soundSiren() : undefined));
</script>

{#if ringing}
  {#await import('./AlarmDialog.svelte') then { default: AlarmDialog }}
    <AlarmDialog alarms={open} onchange={alarms.reload} />
  {/await}
{/if}
