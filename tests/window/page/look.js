import assert from 'node:assert/strict';

import { violations } from './axe.js';

/** Checks the page for accessibility, and leaves a screenshot in each theme for people to judge. */
export async function look(app, name) {
  assert.deepEqual(await violations(app.driver, (theme) => app.screenshot(`${name}-${theme}`)), []);
}
