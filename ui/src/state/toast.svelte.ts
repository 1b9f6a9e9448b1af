const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 15_000;

interface ToastAction {
  label: string;
  run: () => void;
}

/** A passing word that something worked. Failures stay on screen instead. */
class Toast {
  text = $state<string>();
  action = $state.raw<ToastAction>();
  #timer: number | undefined;

  show(text: string, action?: ToastAction) {
    this.text = text;
    this.action = action;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.hide(), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  }

  hide() {
    this.text = undefined;
  }
}

export const toast = new Toast();
