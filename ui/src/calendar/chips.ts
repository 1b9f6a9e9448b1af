import type { CalendarOptions } from 'fullcalendar';
import { mount, unmount } from 'svelte';
import type { JobFeed } from './feed.svelte';
import JobEvent from './JobEvent.svelte';
import { viewTypes } from './options';

/** Fills each of FullCalendar's empty event boxes with a component. */
export function chipHooks(feed: JobFeed, zone: () => string): CalendarOptions {
  const mounted = new WeakMap<HTMLElement, ReturnType<typeof mount>>();
  return {
    eventDidMount({ el, event, view }) {
      const target = el.querySelector('.grid-event-slot') ?? el;
      const props = { id: event.id, feed, zone, inList: view.type === viewTypes.list };
      mounted.set(el, mount(JobEvent, { target, props }));
    },
    eventWillUnmount({ el }) {
      const chip = mounted.get(el);
      if (chip) void unmount(chip);
    },
  };
}
