import { quit } from '../api/desktop';
import type { DesktopEvent } from '../api/types';
import { ask } from '../state/questions.svelte';
import { desktop } from '../state/station';
import { t } from '../text';
import { formatDateTime, formatZone } from '../time/format';

let asking = false;

export async function confirmQuit({ under_way, next_job }: Extract<DesktopEvent, { kind: 'confirm_quit' }>) {
  if (asking) return;
  const warnings = [];
  if (under_way > 0) warnings.push(t('quit-under-way', { count: under_way }));
  if (next_job) {
    const { plan_name: plan, dock_name: dock, begin, zone } = next_job;
    warnings.push(t('quit-next-job', { plan, dock, when: formatDateTime(begin, zone), zone: formatZone(zone, begin) }));
  }
  asking = true;
  const confirmed = await ask({
    title: t('quit-title'),
    paragraphs: [t('quit-consequence'), desktop.value?.tray ? t('quit-tray-instead') : t('quit-minimise-instead')],
    warnings,
    action: t('quit-anyway'),
    destructive: true,
  });
  asking = false;
  if (confirmed) await quit();
}
