import type { LucideIcon } from '@lucide/svelte';
import Bell from '@lucide/svelte/icons/bell';
import CalendarDays from '@lucide/svelte/icons/calendar-days';
import ListChecks from '@lucide/svelte/icons/list-checks';
import Route from '@lucide/svelte/icons/route';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Settings from '@lucide/svelte/icons/settings';
import Warehouse from '@lucide/svelte/icons/warehouse';
import type { Component } from 'svelte';
import CalendarScreen from '../calendar/CalendarScreen.svelte';
import DocksScreen from '../docks/DocksScreen.svelte';
import ReadinessScreen from '../readiness/ReadinessScreen.svelte';
import RecordsScreen from '../records/RecordsScreen.svelte';
import ResultsScreen from '../results/ResultsScreen.svelte';
import RoutesScreen from '../routes/RoutesScreen.svelte';
import SettingsScreen from '../settings/SettingsScreen.svelte';
import type { Screen } from '../state/navigation.svelte';

export const screens: Record<Screen, { icon: LucideIcon; content: Component }> = {
  calendar: { icon: CalendarDays, content: CalendarScreen },
  readiness: { icon: ListChecks, content: ReadinessScreen },
  docks: { icon: Warehouse, content: DocksScreen },
  routes: { icon: Route, content: RoutesScreen },
  results: { icon: Bell, content: ResultsScreen },
  records: { icon: ScrollText, content: RecordsScreen },
  settings: { icon: Settings, content: SettingsScreen },
};

export const screenNames = Object.keys(screens) as Screen[];
