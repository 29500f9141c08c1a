import { existsSync, readFileSync } from 'node:fs';
import { rulesets } from '../src/content/rulesets';
import type { ModeName } from '../src/core/rules/ruleset';
import { nameRuleset, PAST_RULESETS, readArchive, writeArchive, type Ruleset } from '../src/run/ruleset-file';

/** The archive of every ruleset that a release has had. */
export const RELEASED = 'src/content/released/rulesets.json';

export const currentRulesets = (Object.keys(rulesets) as ModeName[]).map((mode) => ({
  mode,
  name: nameRuleset(mode, rulesets[mode]),
}));

export const readReleased = (): Map<string, Ruleset> =>
  existsSync(RELEASED) ? readArchive(readFileSync(RELEASED, 'utf8')) : new Map();

export const pastRulesetsFile = (): { fileName: string; source: string } => {
  const past = readReleased();
  for (const { name } of currentRulesets) past.delete(name);
  return { fileName: PAST_RULESETS, source: writeArchive(past) };
};
