import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { barb, curling, needle, pellet } from '../bullets';
import { searchlight } from '../kit/beams';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { aimed, bait, degrees, gun, ring } from '../kit/guns';
import { patrol } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { powerUp } from '../pickups';
import { calledFire, missileRack } from './enemies';

const lamp = enemy({ name: 'harbour-lamp', shape: circle(16), health: 300, points: 2000, drops: coins(6) });

/** The gondola's gun needs no light, so putting out the lamps leaves no place to park. */
const gondolaGun = aimed({
  fires: needle,
  start: 50,
  every: byDifficulty(130, 95, 80, 64),
  count: byDifficulty(1, 3, 3, 5),
  arc: byDifficulty(0, degrees(30), degrees(24), degrees(48)),
  layers: 2,
  layerGain: 20,
  y: 40,
  speed: byDifficulty(120, 145, 160, 175),
});

/** Two lights cross and part over slow rings. The dark between them is the place to be. */
const crossedLights = attack({
  name: 'crossed lights',
  duration: seconds(6.5),
  guns: [
    ring({
      fires: pellet,
      every: byDifficulty(70, 48, 40, 32),
      count: byDifficulty(12, 20, 26, 32),
      spin: degrees(8),
      layers: byDifficulty(1, 1, 2, 2),
      layerGain: 8,
      muzzle: 20,
      speed: 88,
    }),
    calledFire({ x: 44, y: 24, twin: true }),
    { ...gondolaGun, start: 200 },
  ],
  partGuns: { lamp: [searchlight({ length: 560, sway: degrees(-28), swayPeriod: seconds(6.5) }, degrees(4))] },
});

/** Rosettes fall from the keel, and missiles chase whoever stops to loop them. */
const ballast = attack({
  name: 'ballast',
  duration: seconds(6),
  guns: [
    bait({
      fires: pellet,
      every: byDifficulty(110, 80, 64, 52),
      sway: degrees(24),
      swayPeriod: 230,
      x: 52,
      y: 26,
      twin: true,
      speed: 82,
    }),
    missileRack({ start: 30, every: byDifficulty(170, 110, 85, 70), x: 70 }),
    gondolaGun,
  ],
});

const feather = curling(barb, -50, 1.3);

/** Barbs spread from its ends like wings, and fold in across the field. */
const wingbeat = attack({
  name: 'wingbeat',
  duration: seconds(6),
  guns: [
    gun({
      fires: feather,
      every: 6,
      volleys: byDifficulty(3, 4, 5, 6),
      rest: byDifficulty(66, 42, 32, 22),
      angle: degrees(56),
      sway: degrees(14),
      swayPeriod: seconds(3.4),
      count: byDifficulty(3, 4, 5, 6),
      arc: degrees(84),
      x: 60,
      twin: true,
      speed: byDifficulty(105, 125, 138, 150),
    }),
    gondolaGun,
  ],
});

/** The midboss: an airship, broadside on, with its searchlights on booms where a loop can take them. */
export const nightjar: Draft<Enemy> = boss({
  name: 'nightjar',
  shape: box(190, 62, 31),
  points: 8000,
  drops: [powerUp, ...coins(18)],
  parts: pair('lamp', lamp, 78, 58),
  phases: [
    phase({
      health: 2000,
      timeout: seconds(27),
      bonus: 5000,
      path: patrol(104, 40, 10),
      attacks: [crossedLights, ballast, wingbeat],
    }),
  ],
});
