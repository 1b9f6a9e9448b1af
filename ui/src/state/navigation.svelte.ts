import type { JobId, PlanId, RouteId, Serial } from '../api/types';
import type { HeardOnBroker } from '../docks/heard';
import type { PlanSeed } from '../plan/draft';
import { isPhone } from './phone';

export type Screen =
  | 'calendar'
  | 'today'
  | 'media'
  | 'plans'
  | 'readiness'
  | 'docks'
  | 'live'
  | 'routes'
  | 'results'
  | 'records'
  | 'settings';

export const SETTINGS_GROUPS = [
  'general',
  'network',
  'flights',
  'maps',
  'media',
  'messages',
  'steps',
  'team',
  'access',
  'computer',
  'backups',
] as const;

export type SettingsGroup = (typeof SETTINGS_GROUPS)[number];

export type RecordsView = 'flights' | 'docks' | 'reports' | 'logbooks' | 'pilots' | 'audit';

/** Each station numbers its files for itself, and the job tells which station. */
export interface MediaRef {
  id: number;
  job: JobId | null;
}

const KEPT_AS = 'navigation';

const kept: { screen?: Screen; live?: JobId } = JSON.parse(sessionStorage.getItem(KEPT_AS) ?? '{}');
sessionStorage.removeItem(KEPT_AS);

class Navigation {
  screen = $state<Screen>(kept.screen ?? (isPhone.current ? 'today' : 'calendar'));
  /** The title of a section that the screen has yet to bring into sight. */
  section = $state<string>();
  /** The job in the side panel. */
  job = $state<JobId>();
  /** The plan in the side panel, which a job's panel covers. */
  plan = $state<PlanId>();
  /** The job whose live view covers the screen. */
  live = $state(kept.live);
  /** The route that the routes screen shows. */
  route = $state<RouteId>();
  /** What the open plan form started from. */
  newPlan = $state.raw<PlanSeed>();
  /** Whether the routes screen asks what to draw. */
  newRoute = $state(false);
  /** The open setup guide, and the dock that it was opened for: one that is stored, or one found on a broker. */
  joining = $state.raw<{ dock?: Serial; heard?: HeardOnBroker }>();
  settings = $state<SettingsGroup>('general');
  /** The open page of the manual, as a path in `docs/`. */
  manual = $state<string>();

  records = $state<RecordsView>('flights');
  /** The aircraft whose logbook the records screen shows. */
  aircraft = $state<Serial>();
  /** The file in the viewer, and those that its arrow keys go through. */
  viewing = $state.raw<{ file: MediaRef; among: MediaRef[] }>();

  showRecords(view: RecordsView, aircraft = this.aircraft) {
    this.records = view;
    this.aircraft = aircraft;
    this.go('records');
  }

  showSettings(group: SettingsGroup, section?: string) {
    this.settings = group;
    this.go('settings', section);
  }

  go(screen: Screen, section?: string) {
    this.screen = screen;
    this.section = section;
    this.job = this.plan = this.live = undefined;
  }

  showLive(job: JobId) {
    this.live = job;
    this.job = this.plan = undefined;
  }

  showPlan(plan: PlanId) {
    this.go('plans');
    this.plan = plan;
  }

  /** Closes the panel that shows. */
  closePanel() {
    if (this.job) this.job = undefined;
    else this.plan = undefined;
  }

  showRoute(route: RouteId) {
    this.route = route;
    this.go('routes');
  }

  drawRoute() {
    this.go('routes');
    this.newRoute = true;
  }

  /** Opens the job that a message links to. */
  followLink = () => {
    const job = new URLSearchParams(location.hash.slice(1)).get('job');
    if (job) this.job = job;
    if (location.hash) history.replaceState(null, '', location.pathname);
  };

  /** Loads the page again, and comes back to the same screen. */
  reload() {
    sessionStorage.setItem(KEPT_AS, JSON.stringify({ screen: this.screen, live: this.live }));
    location.reload();
  }
}

export const navigation = new Navigation();
