import { asApiError } from '../api/call';
import type { ApiError } from '../api/types';

/** A form's request on its way, and the refusal that it met. */
export class Submission<Field extends string = never> {
  busy = $state(false);
  error = $state.raw<ApiError>();
  readonly #fields: readonly string[];

  /** `fields` are those that the form shows a refusal beside. */
  constructor(...fields: Field[]) {
    this.#fields = fields;
  }

  async run(work: () => Promise<void>) {
    if (this.busy) return;
    this.busy = true;
    this.error = undefined;
    try {
      await work();
    } catch (thrown) {
      this.error = asApiError(thrown);
    } finally {
      this.busy = false;
    }
  }

  errorAt(field: Field): string | undefined {
    return this.error?.field === field ? this.error.message : undefined;
  }

  /** A refusal that belongs to none of the form's fields. */
  get otherError(): string | undefined {
    return this.#fields.includes(this.error?.field ?? '') ? undefined : this.error?.message;
  }
}
