import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { localeFor } from './locale';

export const locale = localeFor('en', globalThis.navigator?.language, 'en-GB');

const files = import.meta.glob<string>('./en/*.ftl', { query: '?raw', import: 'default', eager: true });
const bundle = new FluentBundle(locale, { useIsolating: false });
for (const file of Object.values(files)) bundle.addResource(new FluentResource(file));

/** The text of a message. Write `id` as a literal, so that the tests can check it. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  // With a list for its errors, Fluent leaves a gap in the text instead of throwing.
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}
