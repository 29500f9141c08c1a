import type { Rulesets } from '../core/rules/ruleset';
import { seconds } from '../core/time';
import { campaign } from './campaign';

export const rulesets: Rulesets = {
  campaign,
  endless: { ...campaign, leastPower: 2, stretches: 36, stretchesPerDifficulty: 4, haste: 0.03 },
  daily: { ...campaign, leastPower: 3, length: seconds(180) },
};
