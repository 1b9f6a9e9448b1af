import { setTimeout as sleep } from 'node:timers/promises';

/** Asks `probe` until it answers something truthy, and returns that. A throw counts as "not yet". */
export async function until(what, probe, { seconds = 60 } = {}) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    let cause;
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    if (performance.now() > deadline) throw new Error(`Waited ${seconds} s in vain for ${what}`, { cause });
    await sleep(100);
  }
}
