<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Plus from '@lucide/svelte/icons/plus';
  import TokenList from '../demand/TokenList.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { may } from '../state/station';
  import { t } from '../text';
  import Screen from '../widgets/Screen.svelte';
  import { filter } from './filter.svelte';
  import PlanFilters from './PlanFilters.svelte';
  import PlanList from './PlanList.svelte';

  let showsTokens = $state(false);
</script>

<Screen title={t('screen-name', { screen: 'plans' })}>
  {#snippet actions()}
    {#if may('admin')}
      <button class="button" onclick={() => (showsTokens = true)}>
        <KeyRound />{t('tokens')}
      </button>
    {/if}
    {#if may('operator')}
      <button
        class="button primary"
        aria-keyshortcuts="Control+N"
        onclick={() => (navigation.newPlan = { dock: filter.dock || undefined })}
      >
        <Plus />{t('plan-new')}
      </button>
    {/if}
  {/snippet}
  <PlanFilters />
  <PlanList />
</Screen>
{#if showsTokens}<TokenList onclose={() => (showsTokens = false)} />{/if}
