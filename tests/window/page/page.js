import { By, Key } from 'selenium-webdriver';

import { until } from '../harness/index.js';
import { click } from './pointer.js';

// The functions up to `Page` run inside the window.

/** Looks in the topmost dialog if there is one, since nothing else can be used then. */
function findNamed(selector, name) {
  const dialog = [...document.querySelectorAll('dialog[open]')].findLast((open) =>
    open.contains(document.activeElement),
  );
  const scope = dialog ?? [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (element) =>
    element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).innerText.replace(/\s+/g, ' ').trim();
  return [...scope.querySelectorAll(selector)].find((element) => nameOf(element) === name && !element.disabled);
}

function textOf(selector) {
  return [...document.querySelectorAll(selector)].map((element) => element.innerText).join('\n');
}

/** Uses the window as an operator does: by the names on its controls. Every step waits for its control. */
export class Page {
  constructor(app) {
    this.driver = app.driver;
  }

  /** Finds the control again if it is redrawn before `use` is done with it. */
  #use(selector, name, use) {
    return until(`the control "${name}"`, async () => {
      const element = await this.driver.executeScript(findNamed, selector, name);
      if (element) await use(element);
      return element;
    });
  }

  press(name) {
    return this.#use('button, [type=radio], [type=checkbox]', name, (control) => click(this.driver, control));
  }

  /** For a button that ends the program, which leaves WebDriver without an answer. */
  async pressLast(name) {
    const button = await this.#use('button', name, () => {});
    this.driver.executeScript((button) => button.click(), button).catch(() => {});
  }

  /** For what has no name of its own. Takes `{ css }` or `{ xpath }`. */
  click(locator) {
    return until(`a click on ${JSON.stringify(locator)}`, async () => {
      await click(this.driver, await this.driver.findElement(locator));
      return true;
    });
  }

  async go(screen) {
    await this.click({ xpath: `//nav/button[span="${screen}"]` });
    await this.untilGone('main .loading');
  }

  async settingsGroups() {
    await this.go('Settings');
    return (await this.see('General', 'main [aria-label="Groups of settings"] button')).split('\n');
  }

  async settings(group) {
    await this.go('Settings');
    await this.click({ xpath: `//main//li/button[normalize-space()="${group}"]` });
    await this.untilGone('main .loading');
  }

  /** Takes the text for each field by its label. */
  async fill(fields) {
    for (const [label, text] of Object.entries(fields)) {
      await this.#use('input, textarea', label, async (input) => {
        // WebKit holds Control down until the end of the call.
        await input.sendKeys(Key.CONTROL, 'a');
        await input.sendKeys(Key.BACK_SPACE, text);
        if ((await input.getProperty('value')) !== text) throw new Error('Some keys were lost');
      });
    }
  }

  choose(label, option) {
    return this.#use('select', label, (select) => select.findElement(By.xpath(`option[.="${option}"]`)).click());
  }

  async valueOf(label) {
    return (await this.#use('input, select', label, () => {})).getProperty('value');
  }

  /** Waits until the field is marked as wrong, and returns the message beside it. */
  errorAt(label) {
    return until(`an error at "${label}"`, async () => {
      const field = await this.driver.executeScript(findNamed, '[aria-invalid=true]', label);
      return this.driver.findElement(By.id(await field.getAttribute('aria-describedby'))).getText();
    });
  }

  async pickFile(file) {
    const input = await until('a file field', () => this.driver.findElement(By.css('[type=file]')));
    await input.sendKeys(file);
  }

  /** Waits until what `selector` matches shows the text, or something that matches it. */
  see(expected, selector = 'body') {
    return until(`${selector} to show ${expected}`, async () => {
      const text = await this.driver.executeScript(textOf, selector);
      if (typeof expected === 'string' ? text.includes(expected) : expected.test(text)) return text;
      throw new Error(`It shows: ${text}`);
    });
  }

  async count(selector) {
    return (await this.driver.findElements(By.css(selector))).length;
  }

  untilGone(selector) {
    return until(`${selector} to go`, async () => (await this.count(selector)) === 0);
  }

  /** Waits for a question that shows the text, and presses one of its buttons. */
  async answer(expected, button) {
    await this.see(expected, '[role=alertdialog]');
    await this.press(button);
  }
}
