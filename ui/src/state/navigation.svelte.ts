import type { JobId, RouteId, Serial } from '../api/types';
import type { PlanSeed } from '../plan/draft';

export type Screen = 'calendar' | 'readiness' | 'docks' | 'routes' | 'results' | 'records' | 'settings';

class Navigation {
  screen = $state<Screen>('calendar');
  /** The job in the side panel. */
  job = $state<JobId>();
  /** The job whose live view covers the screen. */
  live = $state<JobId>();
  /** The route that the routes screen shows. */
  route = $state<RouteId>();
  /** What the open plan form started from. */
  newPlan = $state.raw<PlanSeed>();
  /** The open joining guide, and the dock that it was opened for. */
  joining = $state.raw<{ dock?: Serial }>();

  go(screen: Screen) {
    this.screen = screen;
    this.job = this.live = undefined;
  }

  showLive(job: JobId) {
    this.live = job;
    this.job = undefined;
  }

  showRoute(route: RouteId) {
    this.route = route;
    this.go('routes');
  }
}

export const navigation = new Navigation();
