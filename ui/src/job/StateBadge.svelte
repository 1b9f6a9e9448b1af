<script lang="ts">
  import { t } from '../text';
  import StateIcon from './StateIcon.svelte';
  import type { JobStatus } from './status';

  const { state, text }: { state: JobStatus; text?: string } = $props();
</script>

<span data-state={state}><StateIcon {state} />{text ?? t('job-state', { state })}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    padding: 0.2em 0.7em 0.2em 0.55em;
    border-radius: 1em;
    background: var(--fill);
    color: var(--fill-accent);
    font-weight: 620;
    white-space: nowrap;
  }
</style>
