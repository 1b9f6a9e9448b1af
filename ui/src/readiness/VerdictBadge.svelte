<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import OctagonX from '@lucide/svelte/icons/octagon-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Verdict } from '../api/types';
  import { t } from '../text';

  const icons = { go: CircleCheck, doubtful: TriangleAlert, no_go: OctagonX };

  const { verdict }: { verdict: Verdict } = $props();
  const Icon = $derived(icons[verdict]);
</script>

<span class={verdict}><Icon />{t('verdict', { verdict })}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    font-weight: 620;
    white-space: nowrap;
  }

  .go {
    color: var(--good);
  }

  .doubtful {
    color: var(--warning);
  }

  .no_go {
    color: var(--danger);
  }
</style>
