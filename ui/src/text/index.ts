import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { language } from './language';
import { localeFor } from './locale';

export const locale = language === 'en' ? localeFor('en', globalThis.navigator?.language, 'en-GB') : language;

const files = import.meta.glob<string>('./*/*.ftl', { query: '?raw', import: 'default', eager: true });
const bundle = new FluentBundle(locale, { useIsolating: false });
// The English shows through wherever a message has no translation.
for (const folder of new Set(['en', language])) {
  for (const [path, file] of Object.entries(files)) {
    if (path.startsWith(`./${folder}/`)) bundle.addResource(new FluentResource(file), { allowOverrides: true });
  }
}

/** The text of a message. Write `id` as a literal, so that the tests can check it. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  // With a list for its errors, Fluent leaves a gap in the text instead of throwing.
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}
