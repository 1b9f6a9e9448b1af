<script lang="ts">
  import { onMount } from 'svelte';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';

  let titles = $state.raw<string[]>([]);

  // Read from the page, since each feature brings its own sections.
  onMount(() => {
    titles = [...document.querySelectorAll('main section > header > h2')].map(({ textContent }) => textContent);
  });

  function show(menu: HTMLSelectElement) {
    navigation.section = menu.value;
    menu.value = '';
  }
</script>

<select aria-label={t('settings-go-to')} onchange={({ currentTarget }) => show(currentTarget)}>
  <option value="">{t('settings-go-to')}</option>
  {#each titles as title, index (index)}<option>{title}</option>{/each}
</select>

<style>
  select {
    width: 220px;
    font-size: 13px;
  }
</style>
