import '@fontsource-variable/inter/wght.css';
import { mount } from 'svelte';
import './styles/colors.css';
import './styles/base.css';
import './styles/controls.css';
import App from './app/App.svelte';
import { locale } from './text';

document.documentElement.lang = locale;
mount(App, { target: document.body });
