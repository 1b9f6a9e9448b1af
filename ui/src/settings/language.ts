import { call } from '../api/call';
import { navigation, type Screen } from '../state/navigation.svelte';
import { reloadOn } from '../state/reloading';
import { Resource } from '../state/resource.svelte';
import { language, reloadIn } from '../text/language';

export const stationLanguage = new Resource(async () => {
  const view = await call('GetLanguage', {});
  if (view.in_use !== language) {
    sessionStorage.setItem('screen', navigation.screen);
    reloadIn(view.in_use);
  }
  return view;
});

/** Loads the page again whenever the station's language changes, and comes back to the same screen. */
export function followLanguage() {
  const screen = sessionStorage.getItem('screen');
  if (screen) navigation.go(screen as Screen);
  sessionStorage.removeItem('screen');
  reloadOn(stationLanguage, () => false);
}
