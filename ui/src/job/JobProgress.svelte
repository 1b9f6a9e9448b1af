<script lang="ts">
  import type { JobState } from '../api/types';
  import { t } from '../text';

  const { percent, state }: { percent: number; state: JobState } = $props();
</script>

<div class="row" data-state={state}>
  <progress max="100" value={percent} aria-label={t('job-progress')}></progress>
  <span>{t('percent', { percent })}</span>
</div>

<style>
  progress {
    flex: 1;
    width: 0;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--tone);
  }

  span {
    font-variant-numeric: tabular-nums;
    font-weight: 620;
  }
</style>
