<script lang="ts">
  const { label, value, grouped }: { label: string; value: string; grouped?: boolean } = $props();
  const groups = $derived(grouped ? (value.match(/.{1,4}/g) ?? []) : [value]);
</script>

<div>
  <dt class="small">{label}</dt>
  <!-- The gaps are margins, so that a copy of the text has none. -->
  <dd>
    {#each groups as group, index (index)}<span>{group}</span>{/each}
  </dd>
</div>

<style>
  dd {
    font:
      600 26px/1.35 ui-monospace,
      'DejaVu Sans Mono',
      Consolas,
      monospace;
    font-variant-ligatures: none;
  }

  span:not(:last-child) {
    margin-inline-end: 0.35em;
  }
</style>
