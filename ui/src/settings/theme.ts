import { Preference } from '../state/preference.svelte';

export const THEMES = ['system', 'light', 'dark'] as const;

export const theme = new Preference('theme', THEMES);
