/** What happens to text on its way from one person to another, and how to write text that survives it. */
import { Refusal } from './refusal';
import { FORMAT_VERSION } from './replay';

/** Of any file or pasted text, in characters. */
export const MOST_TEXT = 32_000_000;

export const checkSize = (size: number): void => {
  if (size > MOST_TEXT) throw new Refusal('large', `It is larger than the limit of ${MOST_TEXT / 1e6} MB.`);
};

export const checkVersion = (version: number): void => {
  if (version > FORMAT_VERSION) throw new Refusal('newer', 'It is from a newer version of Contrail than this one.');
};

/** Undoes wrapping, quoting in mail, curled quotation marks and percent-encoding, even done twice. */
export const tidy = (text: string): string => {
  checkSize(text.length);
  const unwrap = (wrapped: string): string => wrapped.replaceAll(/[\s>+\u00ad\u200b-\u200f\u2060]+/g, '');
  const decode = (_: string, code: string): string => String.fromCharCode(parseInt(code, 16));
  return unwrap(unwrap(text).replaceAll(/%(?:25){0,3}([0-7][\da-f])/gi, decode)).replaceAll(/[“”]/g, '"');
};

/** JSON with every character that `tidy` would change, or a mail program might, written as an escape. */
export const hardyJson = (value: unknown): string =>
  JSON.stringify(value).replaceAll(/"(?:[^"\\]+|\\.)*"/g, (text) =>
    text.replaceAll(/[^!-~]|[%>+]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
