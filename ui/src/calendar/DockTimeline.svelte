<script lang="ts">
  import moment from 'moment';
  import { onMount, untrack } from 'svelte';
  import { DataSet } from 'vis-data';
  import { Timeline, type TimelineOptions } from 'vis-timeline';
  import 'vis-timeline/styles/vis-timeline-graph2d.css';
  import { navigation } from '../state/navigation.svelte';
  import { locale, t } from '../text';
  import { formatClock, formatDay } from '../time/format';
  import { inZone } from '../time/zone';
  import { watchBackdrop } from './backdrop.svelte';
  import { JobFeed } from './feed.svelte';
  import MoveKeys from './MoveKeys.svelte';
  import { moves } from './moves.svelte';
  import Notices from './Notices.svelte';
  import { openOrPick } from './picking';
  import { MOST_JOBS, place } from './place.svelte';
  import { selection } from './selection.svelte';
  import SelectionBar from './SelectionBar.svelte';
  import { spanOfDay } from './span';
  import { changes, steady } from './steady';
  import './timeline.css';
  import { backdropItems, Contents, jobItems, keepWordsInSight, rowOf, type Item } from './timelineItems';
  import type { ViewProps } from './view';

  const HOUR_MS = 60 * 60_000;
  const SNAP_MS = 5 * 60_000;
  const SLOT_MS = 15 * 60_000;
  const HOURS_SHOWN = 8;
  const HOURS_BEFORE_NOW = 2;
  const ROW_STEP = 6;
  const CLICK_SLACK = 4;

  const { zone, docks, filter, onshow, ondrawn }: ViewProps = $props();
  const day = $derived(place.dayIn(zone));
  const range = $derived(spanOfDay(day, zone));
  const feed = new JobFeed(() => ({ ...range, ...filter, zone, most: MOST_JOBS.timeline }));
  /** While jobs are searched or filtered by state, docks with no match would only push the others out of sight. */
  const rows = $derived.by(
    steady(() =>
      filter.search || filter.states
        ? docks.filter(({ sn }) => feed.placements.some(({ dock }) => dock === sn))
        : docks,
    ),
  );
  const backdrop = watchBackdrop(
    () => range,
    () => docks,
  );
  const items = new DataSet<Item>();
  const contents = untrack(() => new Contents(feed, zone));
  let element: HTMLElement;
  let timeline = $state.raw<Timeline>();
  let firstRow = $state(0);
  let endRow = $state(0);
  let drawn: Item[] = [];
  let pressed = { x: 0, y: 0 };

  export function showNow() {
    const { min, max, start, end } = hoursAroundNow();
    timeline?.setOptions({ min, max });
    timeline?.setWindow(start, end, { animation: false });
  }

  function hoursAroundNow() {
    const hour = Math.max(0, inZone(Date.now(), zone).hour - HOURS_BEFORE_NOW);
    const end = Math.min(range.end, range.start + (hour + HOURS_SHOWN) * HOUR_MS);
    return { min: range.start, max: range.end, start: end - HOURS_SHOWN * HOUR_MS, end };
  }

  function plan(dock: unknown, kind: 'slot' | 'range', start: number, end: number) {
    if (typeof dock !== 'string') return;
    if (selection.isOpen) void selection.addSpan({ start, end }, filter, { dock, toggle: true });
    else navigation.newPlan = { dock, selection: { kind, start, end } };
  }

  function onclick(event: MouseEvent) {
    if (!timeline || event.detail === 0 || Math.hypot(event.x - pressed.x, event.y - pressed.y) > CLICK_SLACK) return;
    const { item, group, time, what } = timeline.getEventProperties(event);
    const entry = feed.entries.get(String(item));
    const start = Math.floor(time.getTime() / SLOT_MS) * SLOT_MS;
    if (entry) openOrPick(entry, event, feed);
    else if (what === 'group-label') void selection.addSpan(range, filter, { dock: String(group), toggle: true });
    else if (what === 'background' || what === 'item') plan(group, 'slot', start, start + SLOT_MS);
  }

  function onkeydown(event: KeyboardEvent) {
    if (!timeline || event.ctrlKey || event.altKey || event.metaKey) return;
    const { start, end } = timeline.getWindow();
    const hours = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const pages = { ArrowUp: -0.2, ArrowDown: 0.2, PageUp: -0.8, PageDown: 0.8 }[event.key];
    if (hours) timeline.moveTo((+start + +end) / 2 + hours * HOUR_MS, { animation: false });
    else if (pages) element.querySelector('.vis-vertical-scroll')?.scrollBy(0, pages * element.clientHeight);
    else if (event.key === '+') timeline.zoomIn(0.5, { animation: false });
    else if (event.key === '-') timeline.zoomOut(0.5, { animation: false });
    else return;
    event.preventDefault();
  }

  const msOf = (time: Item['end']) => moment(time).valueOf();

  const options = (): TimelineOptions => ({
    height: '100%',
    orientation: 'top',
    stack: false,
    groupHeightMode: 'fixed',
    verticalScroll: true,
    zoomKey: 'ctrlKey',
    zoomMin: HOUR_MS,
    align: 'left',
    selectable: false,
    showTooltips: false,
    showMajorLabels: false,
    itemsAlwaysDraggable: { item: true, range: false },
    editable: { add: true, updateTime: true, updateGroup: false, remove: false },
    locale,
    locales: { [locale]: { current: t('calendar-now'), time: '', deleteSelected: t('remove') } },
    // Moment knows offsets only, so it places the ticks and the zone names them.
    moment: (time: moment.MomentInput) => moment(time).utcOffset(inZone(range.start, zone).offset),
    format: { minorLabels: (time) => formatClock(+time, zone, 'minute') },
    snap: (time) => new Date(Math.round(+time / SNAP_MS) * SNAP_MS),
    template: (_stored, _element, item) => contents.of(item),
    onMove({ id, start }, answer) {
      // `moves` says where the job shows from here on.
      answer(null);
      void moves.move(feed.entries.get(String(id)), msOf(start), feed);
    },
    onAdd({ group, start, end }, answer) {
      answer(null);
      const ends = [msOf(start), msOf(end)];
      if (ends[0] !== ends[1]) plan(group, 'range', Math.min(...ends), Math.max(...ends));
    },
  });

  onMount(() => {
    // Given a `start`, it can stay hidden for good; without one, it first fits its items. So it begins empty.
    const onInitialDrawComplete = () => (timeline = created);
    const created: Timeline = new Timeline(element, items, [], { ...options(), onInitialDrawComplete });
    return () => {
      created.destroy();
      contents.forget();
    };
  });

  $effect(() => {
    const [title, { start }] = [formatDay(day, 'dated'), range];
    untrack(() => onshow(title, start));
    if (timeline) untrack(showNow);
  });

  /** The library draws every item once as it is added, so it gets only those of the rows in and near sight. */
  function findRowsInSight() {
    const label = element.querySelector('.vis-labelset .vis-label')?.getBoundingClientRect();
    const rowAt = (y: number) => (label?.height ? (y - label.top) / label.height : 0);
    const { top, bottom } = element.getBoundingClientRect();
    firstRow = Math.max(0, Math.floor(rowAt(top) / ROW_STEP - 0.5) * ROW_STEP);
    endRow = Math.ceil(rowAt(bottom) / ROW_STEP + 0.5) * ROW_STEP;
  }

  $effect(() => {
    if (!timeline) return;
    const current = timeline;
    const onchanged = () => {
      findRowsInSight();
      keepWordsInSight(element);
    };
    current.on('changed', onchanged);
    current.setGroups(rows.map((dock, order) => rowOf(dock, order, zone, range.start)));
    return () => current.off('changed', onchanged);
  });

  $effect(() => {
    const inSight = new Set<unknown>(rows.slice(firstRow, endRow).map(({ sn }) => sn));
    const all = [...backdropItems(backdrop.docks), ...jobItems(moves.placed(feed.placements))];
    const wanted = all.filter(({ group }) => inSight.has(group));
    const { gone, come } = changes(drawn, wanted);
    const goneIds = gone.map(({ id }) => id);
    drawn = wanted;
    untrack(() => {
      items.remove(goneIds);
      contents.forget(goneIds);
      items.add(come.map((item) => ({ ...item })));
    });
  });

  $effect(() => {
    if ((!feed.busy && endRow > 0) || feed.loading.error) ondrawn();
  });
</script>

<MoveKeys {feed} across />
<SelectionBar {feed} {range} {zone} {docks} {filter} />
<!-- It scrolls, so it takes the focus and the arrow keys. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex -->
<div
  bind:this={element}
  class="timeline"
  role="group"
  tabindex="0"
  aria-label={t('calendar-timeline')}
  aria-busy={feed.busy || endRow === 0}
  onpointerdowncapture={({ x, y }) => (pressed = { x, y })}
  {onclick}
  {onkeydown}
></div>
<Notices {feed} backdrop={backdrop.loading} />
