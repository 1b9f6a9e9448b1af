import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { showTheme } from './theme.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs inside the window. Behind an open dialog nothing can be used, so only the dialog counts. */
function examine(done) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  window.axe.run(scope, { resultTypes: ['violations'], preload: false }).then(
    ({ violations }) =>
      done(
        violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .map(({ id, nodes }) => `${id} × ${nodes.length}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ),
    (error) => done([`axe failed: ${error}`]),
  );
}

/** The serious and critical violations in what the window shows now, in the dark theme and then the light one. */
export async function violations(driver, inEachTheme) {
  if (!(await driver.executeScript(() => 'axe' in window))) await driver.executeScript(AXE);
  const found = [];
  for (const theme of ['dark', 'light']) {
    await showTheme(driver, theme);
    found.push(...(await driver.executeAsyncScript(examine)).map((violation) => `${theme}: ${violation}`));
    await inEachTheme?.(theme);
  }
  return found;
}
