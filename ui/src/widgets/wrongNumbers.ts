import { getContext, setContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

const KEY = Symbol('wrong numbers');

/** The number fields below this component that show an error of their own, for a form that sends as it is typed in. */
export const collectWrongNumbers = () => setContext(KEY, new SvelteSet<HTMLElement>());

export const wrongNumbers = () => getContext<SvelteSet<HTMLElement> | undefined>(KEY);
