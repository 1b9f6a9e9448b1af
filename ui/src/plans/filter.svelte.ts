import type { ListPlanSummaries, PlanKind, PlanStatus, Serial } from '../api/types';

export const STATUSES: PlanStatus[] = ['active', 'blocked', 'suspended', 'ended'];
export const KINDS: PlanKind[] = ['timed', 'conditional', 'on_demand', 'immediate'];

/** What narrows the list. It is kept while another screen shows. Empty lets everything through. */
class Filter {
  search = $state('');
  dock = $state<Serial>('');
  status = $state<PlanStatus | ''>('');
  kind = $state<PlanKind | ''>('');

  readonly query: ListPlanSummaries = $derived({
    ...(this.search.trim() && { search: this.search.trim() }),
    ...(this.dock && { docks: [this.dock] }),
    ...(this.status && { statuses: [this.status] }),
    ...(this.kind && { kinds: [this.kind] }),
  });

  get isSet() {
    return Object.keys(this.query).length > 0;
  }

  clear = () => {
    this.search = this.dock = this.status = this.kind = '';
  };
}

export const filter = new Filter();
