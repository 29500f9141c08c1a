import { en } from '../../../src/app/text/en';
import { zhHans } from '../../../src/app/text/zh-hans';
import { zhHant } from '../../../src/app/text/zh-hant';

/** Headings and buttons only, which begin with a capital. */
const pairUp = (theirs: unknown, english: unknown): [string, string][] => {
  if (typeof theirs === 'string') return /^[A-Z]/.test(english as string) ? [[theirs, english as string]] : [];
  return Object.entries(theirs as object).flatMap(([key, words]) => pairUp(words, english![key]));
};

const ENGLISH = new Map([zhHant, zhHans].flatMap((language) => pairUp(language, en).reverse()));

/** The monkey changes the language, as it does every other setting. */
export const inEnglish = (words: string) => ENGLISH.get(words) ?? words;

/** What the game says when it has lost something, or cannot read what it wrote. */
export const BAD_NEWS = [en, zhHant, zhHans].flatMap(({ refusals: { foreign: _, ...refusals }, trouble, stored }) => [
  ...Object.values(refusals),
  ...Object.values(trouble).flatMap((say) => Object.values(stored).map(say)),
]);
