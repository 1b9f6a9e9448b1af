<script lang="ts">
  import { navigation, type SettingsGroup } from '../state/navigation.svelte';
  import { t } from '../text';

  const { groups, current }: { groups: SettingsGroup[]; current: SettingsGroup } = $props();
</script>

<ul aria-label={t('settings-groups')}>
  {#each groups as group (group)}
    <li>
      <button aria-current={group === current ? 'page' : undefined} onclick={() => navigation.showSettings(group)}>
        {t('settings-group', { group })}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: sticky;
    top: 0;
  }

  @media (max-width: 700px) {
    ul {
      position: static;
      display: flex;
      overflow-x: auto;
    }
  }

  button {
    width: 100%;
    min-height: var(--control-height);
    padding: 4px 10px;
    border-radius: var(--radius);
    outline-offset: -2px;
    font-size: 13px;
    font-weight: 560;
    text-align: start;
    white-space: nowrap;
  }

  button:hover {
    background-image: linear-gradient(var(--hover), var(--hover));
  }

  [aria-current] {
    background-color: var(--accent-wash);
  }
</style>
