<script lang="ts">
  import { t } from '../text';
  import TextField from '../widgets/TextField.svelte';

  let { value = $bindable(), first = false }: { value: string; first?: boolean } = $props();
</script>

<TextField
  label={t('changes-reason')}
  hint={t('changes-reason-hint')}
  maxlength={500}
  data-first-focus={first || undefined}
  bind:value
/>
