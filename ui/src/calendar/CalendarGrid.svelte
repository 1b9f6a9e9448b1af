<script lang="ts">
  import { Calendar, type DateSelectInfo } from 'fullcalendar';
  import { untrack } from 'svelte';
  import type { Selection } from '../plan/timing';
  import { navigation } from '../state/navigation.svelte';
  import { addDays, dayIn, fromWall, inZone, toWall } from '../time/zone';
  import { watchBackdrop } from './backdrop.svelte';
  import { chipHooks, unlabel } from './chips';
  import { JobFeed } from './feed.svelte';
  import { blackoutEvents, countEvents, drawer, jobEvents, nightEvents } from './gridEvents';
  import MoveKeys from './MoveKeys.svelte';
  import { moves } from './moves.svelte';
  import Notices from './Notices.svelte';
  import { gridOptions, slotLength, viewTypes } from './options';
  import { openOrPick } from './picking';
  import { MAX_JOBS, place } from './place.svelte';
  import { same } from './redraw';
  import { selection, selects } from './selection.svelte';
  import SelectionBar from './SelectionBar.svelte';
  import { dropped } from './shift';
  import { spanOfDay, spanOfWeeks, type Span } from './span';
  import type { ViewProps } from './view';

  const HOURS_BEFORE_NOW = { week: 5, day: 2 };

  const { zone, docks, filter, onshow, ondrawn }: ViewProps = $props();
  const view = $derived(place.view.value === 'timeline' ? 'day' : place.view.value);
  let element: HTMLElement;
  let calendar = $state.raw<Calendar>();
  let shown = $state.raw(firstShown());

  const feed = new JobFeed(() => ({ ...shown.range, ...filter, zone, most: MAX_JOBS[shown.view] }));
  const backdrop = watchBackdrop(
    () => (shown.view === 'list' ? undefined : shown.range),
    () => docks,
  );
  const backdropEvents = $derived(
    shown.view === 'month'
      ? blackoutEvents(backdrop.docks, zone)
      : [...nightEvents(backdrop.docks), ...blackoutEvents(backdrop.docks)],
  );
  const isCounting = $derived(feed.days !== undefined);
  const events = $derived([
    ...backdropEvents,
    ...countEvents(feed.days ?? []),
    ...jobEvents(moves.placed(feed.placements)),
  ]);
  const draw = $derived(calendar && drawer(calendar, zone));
  /** The grid waits for its first contents, so that it is laid out once. */
  let hasContents = $state(false);

  export const showNow = () => calendar?.scrollToTime(scrollTime());

  const spanOf = ({ start, end }: { start: Date; end: Date }): Span => ({
    start: fromWall(start.getTime(), zone),
    end: fromWall(end.getTime(), zone),
  });

  /** The grid says so itself from then on. */
  function firstShown() {
    const day = place.dayIn(zone);
    const range = view === 'day' ? spanOfDay(day, zone) : spanOfWeeks(day, view === 'month' ? 'month' : 'day', zone);
    return { range, view };
  }

  function scrollTime() {
    const before = HOURS_BEFORE_NOW[view === 'day' ? 'day' : 'week'];
    return { hours: Math.max(0, inZone(Date.now(), zone).hour - before) };
  }

  function selectionOf({ allDay, start, end, startStr, endStr }: DateSelectInfo): Selection {
    if (allDay) return { kind: 'days', first: startStr, last: addDays(endStr, -1) };
    const slot_ms = slotLength(viewTypes[view]);
    return { kind: end.getTime() - start.getTime() > slot_ms ? 'range' : 'slot', ...spanOf({ start, end }) };
  }

  function openOrPickDay(day: string, event: UIEvent) {
    if (selects(event)) void selection.addSpan(spanOfDay(day, zone), filter, { toggle: true });
    else place.open(day, feed.days?.find((counts) => counts.day === day)?.total);
  }

  function create() {
    const created: Calendar = new Calendar(element, {
      ...gridOptions(),
      ...chipHooks(feed, zone),
      // It would take a zone's rules from the webview, so it gets readings of the zone's clock.
      timeZone: 'UTC',
      now: () => toWall(Date.now(), zone),
      initialView: viewTypes[view],
      initialDate: place.dayIn(zone),
      scrollTime: scrollTime(),
      datesSet({ start, end, view: { title } }) {
        const range = spanOf({ start, end });
        if (!same(shown, { range, view })) shown = { range, view };
        onshow(title, range.start);
        // A header that outlasts a change of view is labelled anew.
        element.querySelectorAll('.grid-day-header').forEach(unlabel);
        // So that the keyboard can scroll a week with no jobs. The last row header is that of the hours.
        [...element.querySelectorAll('[role=rowheader]')].at(-1)?.setAttribute('tabindex', '0');
      },
      select(selected) {
        const dock = docks.length === 1 ? docks[0]?.sn : undefined;
        if (selection.isOpen) void selection.addSpan(spanOf(selected), filter, { toggle: true });
        else navigation.newPlan = { dock, selection: selectionOf(selected) };
        created.unselect();
      },
      eventClick: ({ event: { id, allDay }, jsEvent }) =>
        allDay ? openOrPickDay(id, jsEvent) : openOrPick(feed.entries.get(id), jsEvent, feed),
      // A job has a time of day, so the row of counts is no place for it.
      eventAllow: ({ allDay }) => !allDay || view === 'month',
      eventDrop({ event: { id, start }, revert }) {
        // `moves` says where the job shows from here on.
        revert();
        const entry = feed.entries.get(id);
        if (entry && start) void moves.move(entry, dropped(entry, start.getTime(), zone), feed);
      },
      navLinkDayClick: (day, event) => openOrPickDay(dayIn(day.getTime(), 'UTC'), event),
    });
    calendar = created;
    draw?.(events);
    created.render();
    return () => created.destroy();
  }

  $effect(() => {
    const { value, error } = backdrop.loading;
    if ((!feed.busy || feed.loading.error) && (value ?? error)) hasContents = true;
  });

  $effect(() => (hasContents ? untrack(create) : undefined));

  $effect(() => {
    const [grid, type, day] = [calendar, viewTypes[view], place.dayIn(zone)];
    untrack(() => {
      if (grid?.view.type === type) return grid.gotoDate(day);
      grid?.setOption('scrollTime', scrollTime());
      grid?.changeView(type, day);
      showNow();
    });
  });

  $effect(() => {
    const [grid, counting] = [calendar, isCounting];
    untrack(() =>
      grid?.batchRendering(() => {
        grid.setOption('allDaySlot', counting);
        grid.setOption('dayMaxEvents', !counting);
      }),
    );
  });

  $effect(() => {
    const [drawEvents, wanted] = [draw, events];
    untrack(() => drawEvents?.(wanted));
  });

  $effect(() => {
    if (calendar) ondrawn();
  });
</script>

<MoveKeys {feed} />
<SelectionBar {feed} range={shown.range} {zone} {docks} {filter} />
<div class="frame" aria-busy={feed.busy}><div bind:this={element}></div></div>
<Notices {feed} backdrop={backdrop.loading} />

<style>
  .frame {
    flex: 1;
    min-height: 0;
    isolation: isolate;
  }
</style>
