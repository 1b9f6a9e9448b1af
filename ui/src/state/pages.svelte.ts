import { Resource } from './resource.svelte';

const PAGE_SIZE = 50;

/** A list that is read a page at a time, newest first. */
export class Pages<Item, Id> {
  /** For each step back in time, the last item of the page that was left. */
  #trail = $state.raw<Id[]>([]);
  readonly #idOf: (item: Item) => Id;
  readonly page: Resource<{ items: Item[]; hasOlder: boolean }>;

  constructor(ask: (paging: { limit: number; before?: Id }) => Promise<Item[]>, idOf: (item: Item) => Id) {
    this.#idOf = idOf;
    this.page = new Resource(async () => {
      const found = await ask({ limit: PAGE_SIZE + 1, before: this.before });
      return { items: found.slice(0, PAGE_SIZE), hasOlder: found.length > PAGE_SIZE };
    });
  }

  /** The item that the page starts behind. None on the newest page. */
  get before() {
    return this.#trail.at(-1);
  }

  get hasNewer() {
    return this.#trail.length > 0;
  }

  restart = () => this.#turnTo([]);
  newer = () => this.#turnTo(this.#trail.slice(0, -1));
  older = () => {
    const id = this.page.value?.items.map(this.#idOf).at(-1);
    if (id !== undefined && id !== this.before) this.#turnTo([...this.#trail, id]);
  };

  #turnTo(trail: Id[]) {
    this.#trail = trail;
    void this.page.reload();
  }
}
