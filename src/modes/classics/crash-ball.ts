import { bouncing } from '../../../systems/classics/bouncing';
import { goals } from '../../../systems/classics/goals';
import { match } from '../../../systems/classics/match';
import { movement } from '../../../systems/movement';
import { steering } from '../../../systems/steering';
import { settle } from '../../core/difficulty';
import type { CrashBallRules } from '../../core/rules/classics';
import type { Mode } from '../mode';
import { setCourt } from './court';

export const crashBall: Mode<CrashBallRules, CrashBallRules> = {
  rules: (draft, setup) => settle(draft, setup.difficulty),
  begin: setCourt,
  systems: [steering, bouncing, movement, goals, match],
};
