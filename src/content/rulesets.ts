import type { Rulesets } from '../core/rules/ruleset';
import { seconds } from '../core/time';
import { campaign } from './campaign';
import { cannon } from './classics/cannon';
import { crashBall } from './classics/crash-ball';
import { planeWar } from './classics/plane-war';
import { rally } from './classics/rally';
import { thunder } from './classics/thunder';

export const rulesets: Rulesets = {
  campaign,
  endless: { ...campaign, leastPower: 2, stretches: 36, stretchesPerDifficulty: 4, haste: 0.03 },
  daily: { ...campaign, leastPower: 3, length: seconds(180) },
  'plane-war': planeWar,
  thunder,
  cannon,
  'crash-ball': crashBall,
  rally,
};
