<script lang="ts">
  import { t } from '../text';
  import type { JobStatus } from './status';

  const { percent, state, text }: { percent: number; state: JobStatus; text?: string } = $props();
</script>

<div class="row" data-state={state}>
  <progress max="100" value={percent} aria-label={t('job-progress')}></progress>
  <span>{text ?? t('percent', { percent })}</span>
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
