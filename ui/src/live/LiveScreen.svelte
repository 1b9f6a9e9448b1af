<script lang="ts" module>
  import { returnAfterReload } from './admission';

  returnAfterReload();
</script>

<script lang="ts">
  import { navigation } from '../state/navigation.svelte';
  import LiveFlight from './LiveFlight.svelte';
</script>

{#if navigation.live}
  {#key navigation.live}<LiveFlight id={navigation.live} />{/key}
{/if}
