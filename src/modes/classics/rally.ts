import { bouncing } from '../../../systems/classics/bouncing';
import { chasing } from '../../../systems/classics/chasing';
import { goals } from '../../../systems/classics/goals';
import { rounds } from '../../../systems/classics/rounds';
import { movement } from '../../../systems/movement';
import { steering } from '../../../systems/steering';
import { settle } from '../../core/difficulty';
import type { RallyRules } from '../../core/rules/classics';
import type { Mode } from '../mode';
import { setCourt } from './court';

export const rally: Mode<RallyRules, RallyRules> = {
  rules: (draft, setup) => settle(draft, setup.difficulty),
  begin: setCourt,
  systems: [steering, chasing, bouncing, movement, goals, rounds],
};
