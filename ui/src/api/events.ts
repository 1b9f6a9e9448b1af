import { listen } from '@tauri-apps/api/event';
import type { DesktopEvent, Event } from './types';

function channel<Payload>(name: string) {
  const listeners = new Set<(payload: Payload) => void>();
  return {
    open: () => listen<Payload>(name, ({ payload }) => listeners.forEach((listener) => listener(payload))),
    /** Returns the function that unsubscribes. */
    subscribe(listener: (payload: Payload) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const stationEvents = channel<Event>('station');
export const desktopEvents = channel<DesktopEvent>('desktop');
