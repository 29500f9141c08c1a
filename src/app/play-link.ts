import { InputError } from '../core/input-error';
import type { Rulesets } from '../core/rules/ruleset';
import type { Setup } from '../core/setup';
import { parseSetup, quote, SETUP_KEYS, type WrittenSetup } from '../run/parse-setup';

/** What chat programs and sentences leave on the end of a link. */
const TRAILING_PUNCTUATION = /[\s.,;:!)\]>'"。，）]{1,8}$/;
/** What sharing adds to a link, and means nothing here. */
const TRACKING_KEY = /^(utm_\w+|fbclid|gclid|igshid|si|ref)$/;

/** The set-up that a `#play=…` fragment names, or null when there is no fragment. */
export const parsePlayLink = (fragment: string, rulesets: Rulesets): Setup | null => {
  const text = fragment
    .replace(/^#/, '')
    .replaceAll(/%3D/gi, '=')
    .replaceAll(/&amp;|%26|\?/gi, '&')
    .replace(TRAILING_PUNCTUATION, '');
  if (text === '') return null;

  const written: WrittenSetup = {};
  const linkKeys = SETUP_KEYS.map((key) => (key === 'mode' ? 'play' : key));
  for (const [name, value] of new URLSearchParams(text)) {
    if (TRACKING_KEY.test(name)) continue;
    const key = SETUP_KEYS[linkKeys.findIndex((known) => known === name.toLowerCase())];
    if (!key) throw new InputError(`Unknown key ${quote(name)}. A link takes: ${linkKeys.join(', ')}.`, quote(name));
    if ((written[key] ?? value) !== value)
      throw new InputError(`The link gives ${quote(name)} two values.`, quote(name));
    written[key] = value;
  }
  if (written.mode === undefined)
    throw new InputError('The link names no mode. It should begin #play=campaign.', quote('play'));
  return parseSetup(written, rulesets);
};

/** Finds such a link in a pasted message, where it may be wrapped over lines or have more words after it. */
export const findPlayLink = (message: string, rulesets: Rulesets): Setup | null => {
  const [unwrapped, asWritten] = [message.replaceAll(/\r?\n(?:> ?)*/g, ''), message].map(
    (text) => /#play=\S{0,400}/i.exec(text.replaceAll('%23', '#').replaceAll(/%3D/gi, '='))?.[0] ?? '',
  );
  try {
    return parsePlayLink(unwrapped, rulesets);
  } catch {
    return parsePlayLink(asWritten, rulesets);
  }
};
