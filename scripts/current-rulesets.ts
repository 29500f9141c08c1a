import { rulesets } from '../src/content/rulesets';
import type { ModeName } from '../src/core/rules/ruleset';
import { nameRuleset } from '../src/run/ruleset-file';

export const currentRulesets = (Object.keys(rulesets) as ModeName[]).map((mode) => ({
  mode,
  name: nameRuleset(mode, rulesets[mode]),
}));
