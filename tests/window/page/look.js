import assert from 'node:assert/strict';

import { violations } from './axe.js';

/** Checks the page for accessibility, and leaves a screenshot in each theme for people to judge. */
export async function look(app, name) {
  assert.deepEqual(await violations(app.driver), []);
  for (const theme of ['dark', 'light']) {
    await app.driver.executeScript((theme) => (document.documentElement.dataset.theme = theme), theme);
    await app.driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await app.screenshot(`${name}-${theme}`);
  }
}
