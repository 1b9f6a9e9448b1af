<script lang="ts">
  import { t } from '../text';
  import { normalTime } from './timing';

  let { value = $bindable(), label }: { value: string; label: string } = $props();
</script>

<!-- WebKit's own time field has no optional seconds, and shows grey digits when it is empty. -->
<input
  aria-label={label}
  placeholder={t('time-placeholder')}
  spellcheck="false"
  bind:value
  onblur={() => (value = normalTime(value))}
/>

<style>
  input[aria-label][placeholder] {
    padding: 0 4px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
