import type { ShownDock } from './backdrop.svelte';
import type { Filter } from './feed.svelte';

/** What the screen gives the grid and the timeline. Each is made anew when `zone` changes. */
export interface ViewProps {
  zone: string;
  docks: ShownDock[];
  filter: Filter;
  onshow: (title: string, start: number) => void;
  /** The jobs are drawn, or the reason why there are none. */
  ondrawn: () => void;
}
