// The page's content security policy admits only the streaming server that was set when the page loaded.

import { navigation, type Screen } from '../state/navigation.svelte';

const JOB = 'live-job';
const SCREEN = 'live-screen';
const ORIGIN = 'live-origin';

/** The server that this page was loaded to admit, if any. */
let admitted: string | null = null;

/** Loads the page again, once, if it is this address that the policy has refused. */
export function reloadToAdmit(address: string, { blockedURI }: SecurityPolicyViolationEvent) {
  const { origin } = new URL(address);
  if (!navigation.live || !blockedURI.startsWith(origin) || admitted === origin) return;
  sessionStorage.setItem(ORIGIN, origin);
  sessionStorage.setItem(JOB, navigation.live);
  sessionStorage.setItem(SCREEN, navigation.screen);
  location.reload();
}

export function returnAfterReload() {
  const [screen, job] = [sessionStorage.getItem(SCREEN), sessionStorage.getItem(JOB)];
  if (screen) navigation.go(screen as Screen);
  if (job) navigation.showLive(job);
  admitted = sessionStorage.getItem(ORIGIN);
  for (const name of [JOB, SCREEN, ORIGIN]) sessionStorage.removeItem(name);
}
