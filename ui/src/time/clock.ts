import { createSubscriber } from 'svelte/reactivity';

const tick = createSubscriber((update) => {
  const timer = setInterval(update, 1000);
  return () => clearInterval(timer);
});

/** The time in ms; what reads it is redrawn every second. The window runs in the station, so they share a clock. */
export function tickingNow(): number {
  tick();
  return Date.now();
}
