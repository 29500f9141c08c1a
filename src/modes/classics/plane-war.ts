import { ageing } from '../../../systems/ageing';
import { backgroundScroll } from '../../../systems/background-scroll';
import { arrivals } from '../../../systems/classics/arrivals';
import { collision } from '../../../systems/collision';
import { damage } from '../../../systems/damage';
import { destruction } from '../../../systems/destruction';
import { firing } from '../../../systems/firing';
import { leaving } from '../../../systems/leaving';
import { lives } from '../../../systems/lives';
import { movement } from '../../../systems/movement';
import { reaping } from '../../../systems/reaping';
import { scoring } from '../../../systems/scoring';
import { steering } from '../../../systems/steering';
import { settle } from '../../core/difficulty';
import type { RaidRules } from '../../core/rules/classics';
import type { Mode } from '../mode';
import { takeOff } from './shooter';

export const planeWar: Mode<RaidRules, RaidRules> = {
  rules: (draft, setup) => settle(draft, setup.difficulty),
  begin: takeOff,
  systems: [
    backgroundScroll,
    steering,
    movement,
    collision,
    damage,
    destruction,
    lives,
    scoring,
    leaving,
    ageing,
    arrivals,
    firing,
    reaping,
  ],
};
