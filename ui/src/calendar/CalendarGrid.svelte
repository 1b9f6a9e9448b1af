<script lang="ts">
  import { Calendar, type DateSelectInfo } from 'fullcalendar';
  import { onMount, untrack } from 'svelte';
  import { stationEvents } from '../api/events';
  import type { Serial } from '../api/types';
  import type { Selection } from '../plan/timing';
  import { navigation } from '../state/navigation.svelte';
  import { t } from '../text';
  import { addDays, dayIn, inZone } from '../time/zone';
  import Callout from '../widgets/Callout.svelte';
  import { chipHooks } from './chips';
  import { JobFeed } from './feed.svelte';
  import { gridOptions, viewTypes } from './options';
  import { place } from './place.svelte';
  import type { Span } from './span';

  const HOURS_BEFORE_NOW = { week: 5, day: 2 };

  interface Props {
    zone: string;
    dock: Serial | undefined;
    onshow: (title: string, start: number) => void;
  }

  const { zone, dock, onshow }: Props = $props();
  const feed = new JobFeed();
  let element: HTMLElement;
  let calendar = $state.raw<Calendar>();
  let range = $state.raw<Span>();

  export const previous = () => calendar?.prev();
  export const next = () => calendar?.next();

  export function today() {
    calendar?.today();
    calendar?.scrollToTime(scrollTime());
  }

  function scrollTime() {
    const before = HOURS_BEFORE_NOW[place.view.value === 'day' ? 'day' : 'week'];
    return { hours: Math.max(0, inZone(Date.now(), zone).hour - before) };
  }

  function selectionOf({ allDay, start, end, startStr, endStr }: DateSelectInfo): Selection {
    if (allDay) return { kind: 'days', first: startStr, last: addDays(endStr, -1) };
    const slot_ms = (place.view.value === 'day' ? 15 : 30) * 60_000;
    const times = { start: start.getTime(), end: end.getTime() };
    return { kind: times.end - times.start > slot_ms ? 'range' : 'slot', ...times };
  }

  onMount(() => {
    const drawnZone = zone;
    const created: Calendar = new Calendar(element, {
      ...gridOptions,
      ...chipHooks(feed, () => zone),
      timeZone: zone,
      initialView: viewTypes[place.view.value],
      initialDate: place.day,
      scrollTime: scrollTime(),
      datesSet({ start, end, view }) {
        range = { start: start.getTime(), end: end.getTime() };
        onshow(view.title, range.start);
      },
      select(selected) {
        navigation.newPlan = { dock, selection: selectionOf(selected) };
        created.unselect();
      },
      eventClick: ({ event }) => (navigation.job = event.id),
      navLinkDayClick(day) {
        created.gotoDate(day);
        place.view.value = 'day';
      },
    });
    created.render();
    calendar = created;
    const unsubscribe = stationEvents.subscribe(feed.handle);
    return () => {
      unsubscribe();
      feed.stop();
      const showsToday = range && range.start <= Date.now() && Date.now() < range.end;
      place.day = showsToday ? undefined : dayIn(created.getDate().getTime(), drawnZone);
      created.destroy();
    };
  });

  $effect(() => {
    const [shown, type] = [calendar, viewTypes[place.view.value]];
    if (!shown || shown.view.type === type) return;
    untrack(() => {
      shown.setOption('scrollTime', scrollTime());
      shown.changeView(type);
      shown.scrollToTime(scrollTime());
    });
  });

  $effect(() => {
    if (calendar && range) feed.show(calendar, { ...range, dock });
  });
</script>

{#if feed.loading.error}
  <Callout banner tone="danger" text={feed.loading.error.message}>
    <button class="button" onclick={feed.loading.reload}>{t('try-again')}</button>
  </Callout>
{/if}
<div class="frame"><div bind:this={element}></div></div>

<style>
  .frame {
    flex: 1;
    min-height: 0;
    isolation: isolate;
  }
</style>
