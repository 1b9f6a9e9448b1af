import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { language } from './language';
import { localeFor } from './locale';

export const locale = language === 'en' ? localeFor('en', globalThis.navigator?.language, 'en-GB') : language;

const bundle = new FluentBundle(locale, { useIsolating: false });

function add(files: Record<string, string>) {
  for (const file of Object.values(files)) bundle.addResource(new FluentResource(file), { allowOverrides: true });
}

// The English shows through wherever a message has no translation.
add(import.meta.glob<string>('./en/*.ftl', { query: '?raw', import: 'default', eager: true }));

/** Until this is done, `t` speaks English. So no module may call `t` while it loads. */
export async function loadTranslation() {
  if (language === 'zh-CN') add((await import('./chinese')).files);
}

/** The text of a message. Write `id` as a literal, so that the tests can check it. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  // With a list for its errors, Fluent leaves a gap in the text instead of throwing.
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}
