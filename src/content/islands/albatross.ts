import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import type { Gun } from '../../core/rules/weapons';
import { seconds, type Ticks } from '../../core/time';
import { barb, curling, needle, orb, pellet, steered } from '../bullets';
import { attack, boss, coins, enemy, pair, part, phase } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { patrol } from '../kit/paths';
import { box, circle } from '../kit/shapes';

const turret = enemy({
  name: 'albatross-turret',
  shape: circle(15),
  faces: 'player',
  turnRate: degrees(140),
  health: 240,
  points: 1500,
  drops: coins(6),
});

const wingTip = (name: string): Draft<Enemy> =>
  enemy({ name, shape: box(52, 34, 12), health: 520, points: 2500, drops: coins(8) });

const turretBurst = (start: Ticks): Draft<Gun> =>
  aimed({
    fires: needle,
    aim: 'locked',
    start,
    every: 7,
    volleys: 3,
    rest: byDifficulty(190, 130, 100, 80),
    count: byDifficulty(1, 2, 3, 3),
    arc: byDifficulty(0, degrees(20), degrees(24), degrees(18)),
    muzzle: 22,
    speed: byDifficulty(125, 150, 170, 190),
  });

/** From the core, so that a boss stripped of its turrets still leaves no place to park. */
const coreShot = (every: Ticks): Draft<Gun> =>
  aimed({
    fires: needle,
    start: 50,
    every: byDifficulty(every + 50, every, every - 20, every - 35),
    count: byDifficulty(1, 3, 3, 5),
    arc: byDifficulty(0, degrees(26), degrees(20), degrees(40)),
    layers: byDifficulty(2, 2, 3, 3),
    layerGain: 18,
    y: 50,
    speed: byDifficulty(115, 135, 155, 170),
  });

/** Wide: dashed arms turn slowly, and the gaps between them turn too. */
const pinwheel = attack({
  name: 'pinwheel',
  duration: seconds(7),
  guns: [
    ring({
      fires: pellet,
      every: 9,
      volleys: byDifficulty(4, 6, 6, 7),
      rest: byDifficulty(50, 26, 18, 10),
      count: byDifficulty(6, 9, 12, 15),
      spin: degrees(3),
      muzzle: 24,
      speed: byDifficulty(88, 104, 116, 128),
    }),
    coreShot(170),
  ],
  partGuns: { inner: [turretBurst(60)] },
});

/** Fine: the turrets take turns, between rosettes that are there to be looped. */
const broadside = attack({
  name: 'broadside',
  duration: seconds(7),
  guns: [
    bait({
      fires: pellet,
      start: 10,
      every: byDifficulty(130, 105, 85, 70),
      angle: degrees(6),
      sway: degrees(14),
      swayPeriod: 260,
      x: 34,
      y: 50,
      twin: true,
      speed: 72,
    }),
    coreShot(150),
  ],
  partGuns: { inner: [turretBurst(20)], outer: [turretBurst(85)] },
});

/** Streams from the wings sweep across each other, and the diamonds between them open and shut. */
const scissors = attack({
  name: 'scissors',
  duration: seconds(7),
  guns: [
    gun({
      fires: pellet,
      every: 8,
      volleys: byDifficulty(4, 5, 6, 8),
      rest: byDifficulty(44, 26, 20, 16),
      count: byDifficulty(2, 3, 4, 5),
      arc: byDifficulty(degrees(46), degrees(64), degrees(80), degrees(92)),
      angle: degrees(-8),
      sway: degrees(22),
      swayPeriod: seconds(4.2),
      x: 76,
      y: 26,
      twin: true,
      speed: byDifficulty(100, 118, 130, 142),
    }),
    coreShot(130),
  ],
  partGuns: { outer: byDifficulty([], [], [turretBurst(60)], [turretBurst(60)]) },
});

const flakShell = steered(
  orb,
  leg({ from: 0, speed: 20, acceleration: 95 }),
  leg({
    from: seconds(1.5),
    split: ring({
      fires: pellet,
      count: byDifficulty(7, 11, 15, 19),
      layers: byDifficulty(1, 1, 2, 2),
      layerGain: 16,
      speed: 68,
    }),
  }),
);

/** Shells slow down and burst into rings: a loop around a fresh one takes it whole. */
const flak = attack({
  name: 'flak',
  duration: seconds(7),
  guns: [
    gun({
      fires: flakShell,
      every: byDifficulty(90, 66, 60, 48),
      angle: degrees(14),
      sway: degrees(20),
      swayPeriod: 190,
      x: 24,
      y: 60,
      twin: true,
      speed: 165,
    }),
    coreShot(160),
  ],
  partGuns: { inner: [turretBurst(70)] },
});

const petal = curling(barb, 34, 1.8);

/** Two rings curl against each other into a lattice. */
const lattice = attack({
  name: 'lattice',
  duration: seconds(6.5),
  guns: [
    ring({
      fires: petal,
      every: 7,
      volleys: byDifficulty(2, 3, 3, 4),
      rest: byDifficulty(84, 58, 46, 30),
      count: byDifficulty(7, 10, 13, 17),
      spin: degrees(1.6),
      muzzle: 22,
      twin: true,
      speed: byDifficulty(90, 104, 114, 124),
    }),
    coreShot(140),
  ],
});

/** Rings in close ranks, with a heavy aimed arrowhead to push the ship through them. */
const lastStand = attack({
  name: 'last stand',
  duration: seconds(6.5),
  guns: [
    ring({
      fires: pellet,
      every: byDifficulty(70, 50, 40, 32),
      count: byDifficulty(14, 22, 26, 36),
      spin: degrees(7.3),
      layers: byDifficulty(1, 2, 2, 2),
      layerGain: 9,
      muzzle: 24,
      speed: 92,
    }),
    aimed({
      fires: orb,
      start: 45,
      every: byDifficulty(130, 100, 80, 64),
      count: byDifficulty(1, 3, 5, 5),
      arc: byDifficulty(0, degrees(14), degrees(26), degrees(26)),
      taper: 0.12,
      y: 50,
      speed: byDifficulty(125, 150, 170, 190),
    }),
  ],
});

/** The boss: a flying wing that loses its turrets, then its wing tips, and fights on with its core. */
export const albatross: Draft<Enemy> = boss({
  name: 'albatross',
  shape: box(84, 84, 36),
  points: 20_000,
  drops: coins(36),
  parts: [
    part('tip', wingTip('albatross-left-tip'), -118, -14),
    part('tip', wingTip('albatross-right-tip'), 118, -14),
    ...pair('inner', turret, 54, 18),
    ...pair('outer', turret, 88, 2),
  ],
  phases: [
    phase({
      health: 1250,
      timeout: seconds(28),
      bonus: 4000,
      path: patrol(124, 26, 9),
      attacks: [pinwheel, broadside],
    }),
    phase({ health: 1300, timeout: seconds(28), bonus: 6000, path: patrol(132, 36, 8), attacks: [scissors, flak] }),
    phase({
      health: 1250,
      timeout: seconds(28),
      bonus: 10_000,
      path: patrol(150, 62, 7),
      attacks: [lattice, lastStand],
      sheds: ['tip', 'outer', 'inner'],
    }),
  ],
});
