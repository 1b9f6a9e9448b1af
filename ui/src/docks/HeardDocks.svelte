<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import { t } from '../text';
  import { brokerLabel } from './brokers';
  import type { HeardOnBroker } from './heard';

  const { heard, onadd }: { heard: HeardOnBroker[]; onadd: (dock: HeardOnBroker) => void } = $props();
</script>

<section aria-label={t('docks-heard')}>
  <h2 class="row"><RadioTower />{t('docks-heard')}</h2>
  <ul>
    {#each heard as dock (`${dock.broker}/${dock.sn}`)}
      <li class="row">
        <strong>{dock.sn}</strong>
        <span class="soft truncate">
          {t('dock-heard-on', { model: dock.model ?? t('dock'), broker: brokerLabel(dock.broker) })}
        </span>
        <button class="button push" aria-label={t('dock-add-heard', { sn: dock.sn })} onclick={() => onadd(dock)}>
          {t('add')}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: 12px 16px 6px;
    border-radius: 10px;
    background: var(--accent-wash);
  }

  h2 {
    color: var(--accent);
    font-size: 13px;
  }

  ul {
    max-height: 210px;
    overflow-y: auto;
  }

  li {
    padding: 5px 3px 5px 0;
  }

  strong {
    font-weight: 600;
  }
</style>
