// First, so that its requests leave before the other modules load.
import './app/start';
import '@fontsource-variable/inter/wght.css';
import { mount } from 'svelte';
import './styles/colors.css';
import './styles/base.css';
import './styles/controls.css';
import App from './app/App.svelte';
import { loadTranslation, locale } from './text';

void document.fonts.load('1em "Inter Variable"');
document.documentElement.lang = locale;
void loadTranslation().then(() => mount(App, { target: document.body }));
