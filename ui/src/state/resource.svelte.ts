import { asApiError } from '../api/call';
import type { ApiError } from '../api/types';

/** An answer of the station that the page keeps, and asks for again when it has changed. */
export class Resource<Value> {
  value = $state.raw<Value>();
  error = $state.raw<ApiError>();
  readonly #ask: () => Promise<Value>;
  #loading: Promise<void> | undefined;
  #stale = false;

  constructor(ask: () => Promise<Value>) {
    this.#ask = ask;
  }

  /** One request at a time, so that a burst of changes costs two and an old answer never replaces a newer one. */
  reload = (): Promise<void> => {
    this.#stale = true;
    return (this.#loading ??= this.#loadUntilFresh());
  };

  async #loadUntilFresh() {
    while (this.#stale) {
      this.#stale = false;
      try {
        this.value = await this.#ask();
        this.error = undefined;
      } catch (thrown) {
        this.error = asApiError(thrown);
      }
    }
    this.#loading = undefined;
  }
}
