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

  /** Answers whether the work ran to its end. */
  async run(work: () => Promise<void>): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    this.error = undefined;
    try {
      await work();
      return true;
    } catch (thrown) {
      this.error = asApiError(thrown);
      return false;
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
