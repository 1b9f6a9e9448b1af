const SHOWN_MS = 5000;

/** A passing word that something worked. Failures stay on screen instead. */
class Toast {
  text = $state<string>();
  #timer: number | undefined;

  show(text: string) {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.text = undefined), SHOWN_MS);
  }
}

export const toast = new Toast();
