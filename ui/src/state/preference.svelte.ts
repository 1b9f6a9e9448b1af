/** A choice about the window's looks that outlives a restart. The first choice is the default. */
export class Preference<Choice extends string> {
  readonly #key: string;
  #value: Choice;

  constructor(key: string, choices: readonly [Choice, ...Choice[]]) {
    const stored = localStorage.getItem(key);
    this.#key = key;
    this.#value = $state(choices.find((choice) => choice === stored) ?? choices[0]);
  }

  get value(): Choice {
    return this.#value;
  }

  set value(choice: Choice) {
    this.#value = choice;
    localStorage.setItem(this.#key, choice);
  }
}
