/**
 * A ruleset's name, and the archive: a data file of named rulesets. Rules share their parts, and systems may compare
 * them by identity, so each object is listed once, innermost first, and `[n]` within one refers to the nth.
 */
import type { ModeName, Rulesets } from '../core/rules/ruleset';
import { hashText } from './checksum';
import { Refusal } from './refusal';

export type Ruleset = Rulesets[ModeName];

const mapValues = (node: object, change: (value: unknown) => unknown): object =>
  Array.isArray(node)
    ? node.map(change)
    : Object.fromEntries(Object.entries(node).map(([field, value]) => [field, change(value)]));

/** Hands the text of each object to `place`, which gives its number. Gives the ruleset's own number. */
const listParts = (ruleset: Ruleset, place: (text: string) => number): number => {
  const places = new Map<object, number>();
  const refer = (value: unknown): unknown => {
    // JSON would lose these, and a heading can tell the two zeroes apart.
    if (Object.is(value, -0)) return ['-0'];
    if (typeof value === 'number' && !Number.isFinite(value)) return [String(value)];
    if (typeof value !== 'object' || value === null) return value;
    if (!places.has(value)) places.set(value, place(JSON.stringify(mapValues(value, refer))));
    return [places.get(value)];
  };
  refer(ruleset);
  return places.get(ruleset)!;
};

/** What two rulesets have in common is written once. Equal objects within one ruleset stay apart. */
export const writeArchive = (named: ReadonlyMap<string, Ruleset>): string => {
  const parts: string[] = [];
  const placesOf = new Map<string, number[]>();
  const roots: Record<string, number> = {};
  for (const [name, ruleset] of named) {
    const met = new Map<string, number>();
    roots[name] = listParts(ruleset, (text) => {
      const copy = met.get(text) ?? 0;
      const places = placesOf.get(text) ?? [];
      met.set(text, copy + 1);
      placesOf.set(text, places);
      return (places[copy] ??= parts.push(text) - 1);
    });
  }
  return `{"rulesets":${JSON.stringify(roots)},\n"parts":[\n${parts.join(',\n')}\n]}\n`;
};

export const readArchive = (text: string): Map<string, Ruleset> => {
  const { rulesets, parts } = JSON.parse(text) as { rulesets: Record<string, number>; parts: object[] };
  const made: object[] = [];
  const resolve = (value: unknown): unknown => {
    if (!Array.isArray(value)) return value;
    return typeof value[0] === 'string' ? Number(value[0]) : made[value[0]];
  };
  for (const part of parts) made.push(mapValues(part, resolve));
  return new Map(Object.entries(rulesets).map(([name, place]) => [name, made[place] as Ruleset]));
};

const hashes = new WeakMap<Ruleset, string>();

/** As in `campaign-0c4f19ab`. */
export const nameRuleset = (mode: ModeName, ruleset: Ruleset): string => {
  if (!hashes.has(ruleset)) {
    const parts: string[] = [];
    listParts(ruleset, (text) => parts.push(text) - 1);
    hashes.set(ruleset, hashText(parts.join()));
  }
  return `${mode}-${hashes.get(ruleset)}`;
};

/** Takes names that were worked out beforehand. Naming the campaign reads half a megabyte of rules, which a tap should not wait for. */
export const learnNames = (rulesets: Rulesets, names: readonly { mode: ModeName; name: string }[]): void => {
  for (const { mode, name } of names) hashes.set(rulesets[mode], name.slice(mode.length + 1));
};

/** The archive of past rulesets, beside the site's page. */
export const PAST_RULESETS = 'past-rulesets.json';

/** Gives the text of that archive. */
export type Shelf = () => Promise<string>;

/** The current rulesets, with the named one in its mode's place. */
export const findRulesets = async (
  current: Rulesets,
  shelf: Shelf,
  mode: ModeName,
  name: string,
): Promise<Rulesets> => {
  if (Object.hasOwn(current, mode)) {
    if (nameRuleset(mode, current[mode]) === name) return current;
    const past = await shelf()
      .then((text) => readArchive(text).get(name))
      .catch(() => undefined);
    // The name vouches for the data, as a schema could not.
    if (past && nameRuleset(mode, past) === name) return { ...current, [mode]: past };
  }
  throw new Refusal('newer', `It needs the rules ${name}, from a newer version of Contrail than this one.`);
};
