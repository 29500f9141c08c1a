/**
 * Whole numbers as text that is safe in a link. Each character is a base64url digit that holds five bits,
 * lowest first, plus 32 if more follow. The same numbers give the same text in every engine.
 */
import { Refusal } from './refusal';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
const BASE = 32;
/** Ten digits. */
const MOST_WEIGHT = 0x2000_0000_0000;

/** Folds the sign into the lowest bit, so that small numbers of either sign are short. */
export const fold = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
export const unfold = (folded: number): number => (folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2);

export const digitsOf = (whole: number): string =>
  whole < BASE ? DIGITS[whole] : DIGITS[BASE + (whole % BASE)] + digitsOf(Math.floor(whole / BASE));

export interface DigitReader {
  readonly next: () => number;
  readonly isDone: () => boolean;
}

export const readDigits = (text: string): DigitReader => {
  let place = 0;
  const next = (): number => {
    for (let whole = 0, weight = 1; weight <= MOST_WEIGHT; weight *= BASE) {
      const digit = VALUES[text.charCodeAt(place++)] ?? -1;
      if (digit < 0) break;
      whole += (digit % BASE) * weight;
      if (digit < BASE) return whole;
    }
    throw new Refusal('damaged', 'It is damaged: a packed number cannot be read.');
  };
  return { next, isDone: () => place === text.length };
};
