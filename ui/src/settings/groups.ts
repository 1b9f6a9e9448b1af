import { isBrowser } from '../api/host';
import { SETTINGS_GROUPS, type SettingsGroup } from '../state/navigation.svelte';
import { account, may } from '../state/station';

/** The groups in which this user can change something. */
export function ownGroups(): SettingsGroup[] {
  if (may('admin')) return SETTINGS_GROUPS.filter((group) => group !== 'computer' || !isBrowser);
  return may('operator') && !account.value?.user?.sites.length ? ['general', 'flights'] : ['general'];
}
