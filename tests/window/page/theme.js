/** Shows the page in a theme, without a visit to Settings, and waits until that is painted. */
export function showTheme(driver, theme) {
  return driver.executeAsyncScript((theme, done) => {
    document.documentElement.dataset.theme = theme;
    requestAnimationFrame(() => requestAnimationFrame(() => done()));
  }, theme);
}
