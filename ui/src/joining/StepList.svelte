<script lang="ts">
  import { t } from '../text';
  import { STEPS, type Step } from './steps';

  const { current, hasDock, onpick }: { current: Step; hasDock: boolean; onpick: (step: Step) => void } = $props();
</script>

<ol aria-label={t('joining-steps')}>
  {#each STEPS as step, index (step)}
    <li>
      <button
        type="button"
        class="row"
        aria-label={t('joining-step-name', { step })}
        aria-current={step === current ? 'step' : undefined}
        disabled={(step === 'pilot' || step === 'check') && !hasDock}
        onclick={() => onpick(step)}
      >
        <span data-number={index + 1}></span>{t('joining-step-name', { step })}
      </button>
    </li>
  {/each}
</ol>

<style>
  button {
    width: 100%;
    margin-bottom: 2px;
    padding: 7px 8px;
    border-radius: var(--radius);
    font-size: 13px;
    font-weight: 560;
  }

  button:hover:enabled {
    background-image: linear-gradient(var(--hover), var(--hover));
  }

  span {
    flex: none;
    width: 22px;
    border-radius: 50%;
    background: var(--neutral-wash);
    color: var(--ink-soft);
    line-height: 22px;
    text-align: center;
  }

  [aria-current] {
    background-color: var(--accent-wash);
  }

  [aria-current] span {
    background: var(--accent);
    color: var(--on-solid);
  }

  span::before {
    content: attr(data-number);
  }
</style>
