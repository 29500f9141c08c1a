import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import type { Gun } from '../../core/rules/weapons';
import { seconds, type Ticks } from '../../core/time';
import { barb, needle, orb, pellet, steered } from '../bullets';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { patrol } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { powerUp } from '../pickups';

const saw = enemy({
  name: 'scorpion-saw',
  shape: circle(21),
  layer: 'land',
  faces: 'spin',
  turnRate: degrees(400),
  health: 260,
  points: 1500,
  drops: coins(6),
});

/** Hangs at the tip of the tail, takes aim again, and strikes. */
const sting = (every: Ticks): Draft<Gun> =>
  aimed({
    fires: steered(needle, leg({ from: 24, aims: true, speed: byDifficulty(150, 195, 220, 245), acceleration: 220 })),
    start: 30,
    every: 5,
    volleys: byDifficulty(3, 4, 5, 6),
    rest: byDifficulty(every + 50, every, every - 20, every - 35),
    y: -16,
    speed: 30,
  });

/** Teeth fly off each blade in curved rows. */
const sawteeth = attack({
  name: 'sawteeth',
  duration: seconds(6),
  guns: [sting(80)],
  partGuns: {
    saw: [
      ring({
        fires: steered(barb, leg({ from: 1, veer: degrees(-70) })),
        every: 6,
        volleys: byDifficulty(3, 4, 5, 6),
        rest: byDifficulty(50, 30, 20, 14),
        count: byDifficulty(4, 5, 7, 9),
        spin: degrees(-5),
        muzzle: 22,
        speed: byDifficulty(92, 108, 120, 132),
      }),
    ],
  },
});

/** The drill throws up boulders that crack in two, and then crack again. */
const crack = (into: Draft<Gun>['fires']): Draft<Gun> =>
  gun({ fires: into, count: byDifficulty(2, 2, 3, 3), arc: degrees(38), speed: byDifficulty(84, 98, 108, 120) });
const boulder = steered(orb, leg({ from: 40, split: crack(steered(orb, leg({ from: 45, split: crack(pellet) }))) }));

const rockBreaker = attack({
  name: 'rock breaker',
  duration: seconds(6),
  guns: [
    gun({
      fires: boulder,
      every: byDifficulty(70, 44, 50, 42),
      count: byDifficulty(2, 3, 3, 4),
      arc: degrees(84),
      sway: degrees(20),
      swayPeriod: 170,
      y: 52,
      speed: 100,
    }),
    sting(110),
  ],
  partGuns: { saw: [bait({ fires: pellet, start: 40, every: 130, angle: degrees(-6), speed: 66 })] },
});

/** Each footfall sends out a ring that stalls and then rushes on. */
const stomp = (start: Ticks, x: number): Draft<Gun> =>
  ring({
    fires: steered(
      pellet,
      leg({ from: 0, speed: 24, acceleration: 170 }),
      leg({ from: 56, speed: 125, acceleration: 90 }),
    ),
    start,
    every: byDifficulty(130, 90, 76, 64),
    count: byDifficulty(14, 22, 30, 38),
    spin: degrees(7),
    x,
    speed: 150,
  });

const tremor = attack({
  name: 'tremor',
  duration: seconds(5.5),
  guns: [stomp(0, 56), stomp(40, -56), sting(100)],
});

/** The midboss: a walking drill rig, which holds its two saws out where a loop can take them. */
export const scorpion: Draft<Enemy> = boss({
  name: 'scorpion',
  shape: box(56, 96, 24),
  layer: 'land',
  points: 7000,
  drops: [powerUp, ...coins(18)],
  parts: pair('saw', saw, 62, 62),
  phases: [
    phase({
      health: 1750,
      timeout: seconds(26),
      bonus: 4000,
      path: patrol(140, 50, 9),
      attacks: [sawteeth, rockBreaker, tremor],
    }),
  ],
});
