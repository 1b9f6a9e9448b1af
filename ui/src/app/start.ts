// The page starts in two stages: first the calendar alone, and all else once that is on the screen.

import { desktopEvents } from '../api/events';
import { isBrowser } from '../api/host';
import { needsSignIn, noteLetIn } from '../api/login';
import { followLanguage } from '../settings/language';
import { Resource } from '../state/resource.svelte';
import { desktop, followStation, reloadShared, station } from '../state/station';

async function start() {
  await Promise.all([followStation(), desktopEvents.open()]);
  if (station.error) {
    await desktop.reload();
    const error =
      isBrowser || needsSignIn(station.error) ? station.error : (desktop.error ?? desktop.value?.startup_error);
    if (error) throw error;
  }
  noteLetIn();
  followLanguage();
}

/** Begun as this module loads, so that the station answers while the other modules do. */
export const started = start();

/** The other screens and their dialogs, once what they share has been loaded too. */
export const deferred = new Resource(async () => (await Promise.all([import('./deferred'), reloadShared()]))[0]);

let isDeferredAskedFor = false;

export function loadDeferred() {
  if (!isDeferredAskedFor) void deferred.reload();
  isDeferredAskedFor = true;
}

let isFinished = false;

/** Call it once the first screen has been drawn. The desktop's status is slow to get, so it waits for the paint too. */
export async function finishStart() {
  if (isFinished) return;
  isFinished = true;
  // A frame's callback runs before that frame is painted, and the next task after.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  void desktop.reload();
  // A notification service or a tray can come and go while Sortie runs.
  window.addEventListener('focus', desktop.reload);
  loadDeferred();
}
