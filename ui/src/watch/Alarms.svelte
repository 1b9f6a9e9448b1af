<script lang="ts">
  import { call } from '../api/call';
  import { reloadOn } from '../state/reloading';
  import { Resource } from '../state/resource.svelte';
  import AlarmDialog from './AlarmDialog.svelte';
  import { soundSiren } from './siren';

  const alarms = new Resource(() => call('ListAlarms', {}));
  const open = $derived(alarms.value ?? []);
  const ringing = $derived(open.length > 0);

  $effect(() => reloadOn(alarms, ({ kind }) => kind === 'alarms' || alarms.error !== undefined));
  $effect(() => (ringing ? soundSiren() : undefined));
</script>

{#if ringing}<AlarmDialog alarms={open} onchange={alarms.reload} />{/if}
