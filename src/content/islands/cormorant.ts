import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { barb, curling, needle, pellet } from '../bullets';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { aimed, bait, degrees, gun, ring } from '../kit/guns';
import { patrol } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { powerUp } from '../pickups';

const rotorPod = enemy({
  name: 'cormorant-pod',
  shape: circle(19),
  health: 210,
  points: 1500,
  drops: coins(6),
});

/** Fixed fans from the rotors leave lanes; the nose gun moves the ship between them. */
const downwash = attack({
  name: 'downwash',
  duration: seconds(6),
  guns: [
    aimed({
      fires: needle,
      start: 40,
      every: byDifficulty(110, 80, 60, 48),
      count: byDifficulty(1, 1, 3, 5),
      arc: byDifficulty(0, 0, degrees(22), degrees(44)),
      layers: 3,
      layerGain: 17,
      y: 44,
      speed: byDifficulty(110, 135, 150, 165),
    }),
    ring({
      fires: pellet,
      start: 20,
      every: 90,
      count: byDifficulty(8, 12, 18, 24),
      spin: degrees(11),
      muzzle: 20,
      speed: 80,
    }),
  ],
  partGuns: {
    pod: [
      gun({
        fires: pellet,
        every: 8,
        volleys: byDifficulty(3, 4, 5, 6),
        rest: byDifficulty(70, 46, 32, 20),
        count: byDifficulty(2, 3, 4, 5),
        arc: degrees(76),
        sway: degrees(20),
        swayPeriod: seconds(4),
        muzzle: 14,
        speed: 110,
      }),
    ],
  },
});

const hook = curling(barb, -42, 1.5);

/** Rosettes down the middle to loop, with barbs curling in from the sides. */
const depthCharges = attack({
  name: 'depth charges',
  duration: seconds(6),
  guns: [
    bait({
      fires: pellet,
      start: 10,
      every: byDifficulty(100, 80, 64, 52),
      aim: 'player',
      sway: degrees(22),
      swayPeriod: 170,
      y: 30,
      speed: 78,
    }),
    ring({
      fires: pellet,
      start: 60,
      every: 120,
      count: byDifficulty(6, 10, 16, 22),
      spin: degrees(17),
      muzzle: 20,
      speed: 70,
    }),
  ],
  partGuns: {
    pod: [
      gun({
        fires: hook,
        start: 30,
        every: 7,
        volleys: byDifficulty(3, 4, 5, 6),
        rest: byDifficulty(100, 70, 50, 36),
        angle: degrees(52),
        count: byDifficulty(1, 2, 3, 4),
        arc: degrees(40),
        muzzle: 14,
        speed: 125,
      }),
    ],
  },
});

/** The midboss: a tilt-rotor whose pods stand clear of the hull, where a loop can take them. */
export const cormorant: Draft<Enemy> = boss({
  name: 'cormorant',
  shape: box(44, 96, 20),
  points: 5000,
  drops: [powerUp, ...coins(16)],
  parts: pair('pod', rotorPod, 66, -4),
  phases: [
    phase({
      health: 1250,
      timeout: seconds(24),
      bonus: 3000,
      path: patrol(140, 62, 8),
      attacks: [downwash, depthCharges],
    }),
  ],
});
