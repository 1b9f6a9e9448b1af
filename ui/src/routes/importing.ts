import { base64Of } from '../api/base64';
import { call } from '../api/call';
import type { RouteView } from '../api/types';
import { navigation } from '../state/navigation.svelte';
import { ask, reportingFailure } from '../state/questions.svelte';
import { routes } from '../state/station';
import { toast } from '../state/toast.svelte';
import { t } from '../text';

const MAX_MIB = 32;
const MAX_NAME_CHARACTERS = 120;

function routeNameOf(file: File): string {
  return [...(file.name.replace(/\.kmz$/i, '').trim() || file.name)].slice(0, MAX_NAME_CHARACTERS).join('');
}

export async function announceImport(route: RouteView) {
  await routes.reload();
  navigation.route = route.id;
  const { name, repairs } = route;
  if (repairs.length === 0) toast.show(t('route-imported', { name }));
  else await ask({ title: t('route-repaired', { name }), paragraphs: [...repairs, t('route-repaired-text')] });
}

export async function importFiles(files: File[]) {
  for (const file of files) {
    await reportingFailure(t('route-not-imported', { file: file.name }), async () => {
      if (file.size > MAX_MIB * 1024 * 1024) throw new Error(t('route-too-large', { most: MAX_MIB }));
      await announceImport(await call('ImportRoute', { name: routeNameOf(file), file: await base64Of(file) }));
    });
  }
}
