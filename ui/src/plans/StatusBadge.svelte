<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import CircleStop from '@lucide/svelte/icons/circle-stop';
  import ShieldBan from '@lucide/svelte/icons/shield-ban';
  import type { PlanStatus } from '../api/types';
  import { t } from '../text';

  const icons = { active: CircleCheck, blocked: ShieldBan, suspended: CirclePause, ended: CircleStop };

  const { status }: { status: PlanStatus } = $props();
  const Icon = $derived(icons[status]);
</script>

<span class={status}><Icon />{t('plans-status-name', { status })}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    padding: 0.2em 0.7em 0.2em 0.55em;
    border-radius: 1em;
    background: var(--neutral-wash);
    color: var(--ink-soft);
    font-weight: 620;
    white-space: nowrap;
  }

  .active {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .blocked {
    background: var(--danger-wash);
    color: var(--danger);
  }

  .suspended {
    background: var(--warning-wash);
    color: var(--warning);
  }
</style>
