import type { Serial } from '../api/types';
import { Preference } from '../state/preference.svelte';

export const VIEWS = ['month', 'week', 'day', 'list'] as const;
export type View = (typeof VIEWS)[number];

/** Where the operator is on the calendar. It is kept while another screen shows. */
class Place {
  readonly view = new Preference<View>('calendar-view', ['week', ...VIEWS]);
  /** The one dock to show. */
  dock = $state<Serial>();
  /** None means today. An instant would fall on another day, or week, when the zone changes. */
  day: string | undefined;
}

export const place = new Place();
