/**
 * A ruleset as a data file, and its name. Rules share their parts, and systems may compare them by identity,
 * so the file lists each object once, innermost first, and `[n]` within one refers to the nth.
 */
import { stir } from '../core/random';
import type { ModeName, Rulesets } from '../core/rules/ruleset';
import { Refusal } from './refusal';

export type Ruleset = Rulesets[ModeName];

const mapValues = (node: object, change: (value: unknown) => unknown): object =>
  Array.isArray(node)
    ? node.map(change)
    : Object.fromEntries(Object.entries(node).map(([field, value]) => [field, change(value)]));

export const writeRuleset = (ruleset: Ruleset): string => {
  const nodes: object[] = [];
  const places = new Map<object, number>();
  const refer = (value: unknown): unknown => {
    // JSON would lose these, and a heading can tell the two zeroes apart.
    if (Object.is(value, -0)) return ['-0'];
    if (typeof value === 'number' && !Number.isFinite(value)) return [String(value)];
    if (typeof value !== 'object' || value === null) return value;
    if (!places.has(value)) places.set(value, nodes.push(mapValues(value, refer)) - 1);
    return [places.get(value)];
  };
  refer(ruleset);
  return JSON.stringify(nodes);
};

const readRuleset = (text: string): Ruleset => {
  const nodes: object[] = [];
  const resolve = (value: unknown): unknown => {
    if (!Array.isArray(value)) return value;
    return typeof value[0] === 'string' ? Number(value[0]) : nodes[value[0]];
  };
  for (const node of JSON.parse(text)) nodes.push(mapValues(node, resolve));
  return nodes.at(-1) as Ruleset;
};

/** Eight hex digits. It guards against accidents, not against forgery. */
export const hashText = (text: string): string => {
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = stir(hash, text.charCodeAt(place));
  return (hash >>> 0).toString(16).padStart(8, '0');
};

const hashes = new WeakMap<Ruleset, string>();

/** As in `campaign-0c4f19ab`. */
export const nameRuleset = (mode: ModeName, ruleset: Ruleset): string => {
  if (!hashes.has(ruleset)) hashes.set(ruleset, hashText(writeRuleset(ruleset)));
  return `${mode}-${hashes.get(ruleset)}`;
};

/** Gives the text of a past ruleset's file, or null if this version ships none of that name. */
export type Shelf = (name: string) => Promise<string | null>;

/** The current rulesets, with the named one in its mode's place. */
export const findRulesets = async (
  current: Rulesets,
  shelf: Shelf,
  mode: ModeName,
  name: string,
): Promise<Rulesets> => {
  const isKnownMode = Object.hasOwn(current, mode);
  if (isKnownMode && nameRuleset(mode, current[mode]) === name) return current;
  const text = isKnownMode ? await shelf(name) : null;
  // The name vouches for the file, as a schema could not.
  if (text === null || `${mode}-${hashText(text)}` !== name) {
    throw new Refusal('newer', `It needs the rules ${name}, from a newer version of Contrail than this one.`);
  }
  return { ...current, [mode]: readRuleset(text) };
};
