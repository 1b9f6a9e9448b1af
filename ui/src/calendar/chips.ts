import type { CalendarOptions } from 'fullcalendar';
import { mount, unmount } from 'svelte';
import DayTotal from './DayTotal.svelte';
import type { JobFeed } from './feed.svelte';
import JobEvent from './JobEvent.svelte';
import { JOB_HEIGHT, SLOT_HEIGHT, slotLength, viewTypes } from './options';

/** Fills each of FullCalendar's empty event boxes with a component. Only the counts of a day last all day. */
export function chipHooks(feed: JobFeed, zone: string): CalendarOptions {
  const mounted = new WeakMap<HTMLElement, ReturnType<typeof mount>>();
  return {
    eventDidMount({ el, event, view }) {
      if (event.display === 'background') return;
      const target = el.querySelector('.grid-event-slot') ?? el;
      const least_ms = (JOB_HEIGHT / SLOT_HEIGHT) * slotLength(view.type);
      const props = { id: event.id, feed, zone, box: el, least_ms, inList: view.type === viewTypes.list };
      const chip = event.allDay
        ? mount(DayTotal, { target, props: { day: event.id, feed } })
        : mount(JobEvent, { target, props });
      mounted.set(el, chip);
    },
    eventWillUnmount({ el }) {
      const chip = mounted.get(el);
      if (chip) void unmount(chip);
    },
  };
}
