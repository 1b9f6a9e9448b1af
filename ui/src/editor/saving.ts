import { call } from '../api/call';
import type { RouteView } from '../api/types';
import { navigation } from '../state/navigation.svelte';
import { routes } from '../state/station';
import { toast } from '../state/toast.svelte';
import { t } from '../text';
import type { Draft } from './draft.svelte';
import { editor } from './editor.svelte';

/** Saves the draft, as a new version of the route it came from unless `asCopy`. */
export function saveDraft(draft: Draft, asCopy: boolean): Promise<RouteView> {
  const { name, design, origin } = draft;
  const replaces = asCopy ? undefined : origin.replaces?.id;
  // A new name alone needs no new version, and so costs an imported route nothing.
  if (replaces && !draft.isRedrawn) return call('RenameRoute', { id: replaces, name });
  return call('SaveDesign', { name, design, replaces, accept_losses: origin.losses.length > 0 });
}

/** Leaves the editor for the saved route. */
export async function showSaved(route: RouteView) {
  await routes.reload();
  navigation.route = route.id;
  editor.close();
  toast.show(t('editor-saved', { name: route.name }));
}
