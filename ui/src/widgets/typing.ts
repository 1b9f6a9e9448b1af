/** What is typed into these is not work that could be lost. */
const NOT_WORK = ['search', 'checkbox', 'radio', 'range', 'file'];

type TextControl = HTMLInputElement | HTMLTextAreaElement;

const holdsText = (target: EventTarget | null): target is TextControl =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && !NOT_WORK.includes(target.type));

/** Notices typing in a dialog's own fields, but not in those of a dialog inside it. */
export class Typing {
  readonly #before = new Map<TextControl, string>();
  readonly #typedIn = new Set<TextControl>();

  onfocusin = ({ target }: Event) => {
    if (holdsText(target) && !this.#typedIn.has(target)) this.#before.set(target, target.value);
  };

  oninput = ({ target, currentTarget }: Event) => {
    if (holdsText(target) && target.closest('dialog') === currentTarget) this.#typedIn.add(target);
  };

  /** A field that has left the page was saved, or given up, with its part of the dialog. */
  get hasChangedText(): boolean {
    return [...this.#typedIn].some((field) => field.isConnected && field.value !== this.#before.get(field));
  }
}
