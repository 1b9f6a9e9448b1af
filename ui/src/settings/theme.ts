import { createSubscriber, MediaQuery } from 'svelte/reactivity';
import { Preference } from '../state/preference.svelte';

export const THEMES = ['system', 'light', 'dark'] as const;

export const theme = new Preference('theme', THEMES);

const root = document.documentElement;
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
const followRoot = createSubscriber((update) => {
  const observer = new MutationObserver(update);
  observer.observe(root, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
});

/** For what is drawn without the style sheet. It reads what the style sheet reads, so the two cannot disagree. */
export function isDark(): boolean {
  followRoot();
  return root.dataset.theme === 'system' ? systemIsDark.current : root.dataset.theme === 'dark';
}
