/** The game's words in the player's language, and its numbers and dates. */
import { TICKS_PER_SECOND, type Ticks } from '../../core/time';
import { en } from './en';
import type { Language } from './languages';

/** Every language has all that English has, so a missing string is a type error. */
export type Text = typeof en;

/** Read it as it is needed: it changes with the language. */
export let text: Text = en;

const LOADERS: Readonly<Record<Language, () => Promise<Text>>> = {
  en: async () => en,
  'zh-Hant': async () => (await import('./zh-hant')).zhHant,
  'zh-Hans': async () => (await import('./zh-hans')).zhHans,
};

export const speak = async (language: Language): Promise<void> => {
  text = await LOADERS[language]();
  document.documentElement.lang = language;
};

export const loadLanguages = (): Promise<unknown> => Promise.all(Object.values(LOADERS).map((load) => load()));

/** All three languages group digits alike. */
const numbers = new Intl.NumberFormat('en');

export const formatNumber = (value: number): string => numbers.format(value);

/** Minutes and seconds. */
export const formatTime = (ticks: Ticks): string => {
  const whole = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
};

/** `date` is YYYY-MM-DD. */
export const formatDate = (date: string, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  new Date(date).toLocaleDateString(document.documentElement.lang, { ...style, timeZone: 'UTC' });
