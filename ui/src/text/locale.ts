/** The system's regional form of the page's language, if it has one. `systemLanguage` can be `C`, which `Intl` refuses. */
export function localeFor(language: string, systemLanguage: string | undefined, fallback: string): string {
  try {
    const system = new Intl.Locale(systemLanguage ?? '');
    return system.language === language && system.region ? system.baseName : fallback;
  } catch {
    return fallback;
  }
}
