export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
};

/** The first of the browser's languages that the game speaks. Chinese goes by its script, which a region implies. */
export const languageFor = (preferred: readonly string[]): Language => {
  const tag = preferred.find((candidate) => /^(en|zh|yue)\b/i.test(candidate)) ?? 'en';
  return /^en/i.test(tag) ? 'en' : new Intl.Locale(tag).maximize().script === 'Hant' ? 'zh-Hant' : 'zh-Hans';
};
