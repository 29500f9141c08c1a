import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { needle, pellet, steered } from '../bullets';
import { coins, enemy, fuse } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { box, circle } from '../kit/shapes';
import { freeze, hailstone, splinter, stalker, thaw } from './frost';

/** Light, and never alone. It fires a fan as it comes in, and on hard another as it turns. */
export const skua: Draft<Enemy> = enemy({
  name: 'skua',
  shape: circle(13),
  faces: 'travel',
  health: 16,
  points: 120,
  drops: coins(1),
  guns: [
    aimed({
      fires: needle,
      start: 14,
      every: 56,
      bursts: byDifficulty(1, 1, 2, 2),
      count: byDifficulty(1, 2, 3, 4),
      arc: byDifficulty(0, degrees(18), degrees(36), degrees(48)),
      layers: byDifficulty(1, 2, 1, 2),
      layerGain: 16,
      speed: byDifficulty(125, 165, 195, 215),
    }),
  ],
});

/** The carrier's drone. It gathers speed in a straight run, then banks in toward the ship and fires to either side of it. */
export const drone: Draft<Enemy> = enemy({
  name: 'rookery-drone',
  shape: circle(9),
  faces: 'travel',
  health: 16,
  points: 150,
  drops: coins(1),
  motion: [
    leg({ from: 0, speed: byDifficulty(135, 175, 200, 215), acceleration: 130 }),
    leg({ from: seconds(1.4), homing: degrees(50) }),
    leg({ from: seconds(2.3) }),
  ],
  guns: [
    aimed({
      fires: needle,
      start: seconds(1.1),
      bursts: 1,
      count: byDifficulty(0, 2, 3, 3),
      arc: degrees(26),
      speed: byDifficulty(0, 190, 210, 225),
    }),
  ],
});

/** A shielded escort. They come low and close together, so that one loop takes the whole flight. */
export const auk: Draft<Enemy> = enemy({
  name: 'auk',
  shape: circle(15),
  health: 30,
  shield: 170,
  points: 600,
  drops: coins(4),
  guns: [
    aimed({
      fires: pellet,
      aim: 'locked',
      start: 30,
      every: 8,
      volleys: byDifficulty(2, 3, 4, 4),
      rest: byDifficulty(150, 110, 80, 64),
      bursts: byDifficulty(2, 2, 3, 3),
      count: byDifficulty(1, 1, 2, 3),
      arc: byDifficulty(0, 0, degrees(16), degrees(40)),
      y: 12,
      speed: byDifficulty(110, 145, 170, 190),
    }),
  ],
});

const shrapnel = [
  ring({
    fires: steered(splinter, leg({ from: 20, speed: byDifficulty(75, 105, 130, 145), acceleration: 50 })),
    count: byDifficulty(6, 8, 12, 16),
    angle: degrees(15),
    muzzle: 6,
    speed: 40,
  }),
];

/** A drifting mine. It bursts if it is shot or lingered near, and only a loop takes it quietly. */
export const urchin: Draft<Enemy> = enemy({
  name: 'urchin',
  shape: circle(10),
  faces: 'spin',
  turnRate: degrees(40),
  health: 44,
  points: 200,
  drops: coins(1),
  fuse: fuse({ range: 70, delay: seconds(1.6), look: 'urchin-tripped', guns: shrapnel, worth: 4 }),
  partingGuns: shrapnel,
});

/** Crosses the field and leaves a row of mines behind it. */
export const sower: Draft<Enemy> = enemy({
  name: 'sower',
  shape: circle(26),
  faces: 'travel',
  turnRate: degrees(90),
  health: 300,
  points: 1500,
  drops: coins(8),
  guns: [
    gun({ fires: urchin, start: 30, every: byDifficulty(70, 52, 44, 38), speed: 58 }),
    aimed({
      fires: pellet,
      start: 50,
      every: 100,
      count: byDifficulty(1, 3, 5, 7),
      arc: byDifficulty(0, degrees(30), degrees(56), degrees(72)),
      speed: 115,
    }),
  ],
});

/** A submarine in a lead of open water. Its rosettes freeze halfway down the field, and wait to be looped. */
export const orca: Draft<Enemy> = enemy({
  name: 'orca',
  shape: box(24, 76, 12),
  layer: 'sea',
  faces: 'travel',
  health: 190,
  points: 900,
  drops: coins(5),
  guns: [
    bait({
      fires: steered(pellet, freeze(1.5), thaw(3.4, { look: 'pellet', speed: byDifficulty(80, 110, 135, 160) })),
      aim: 'player',
      start: 10,
      every: byDifficulty(170, 130, 110, 90),
      bursts: 3,
      count: byDifficulty(1, 1, 2, 3),
      arc: byDifficulty(0, 0, degrees(24), degrees(52)),
      speed: 150,
    }),
  ],
});

/** A spinning ice-maker, whose hailstones hang and then split six ways. */
export const rime: Draft<Enemy> = enemy({
  name: 'rime',
  shape: circle(22),
  faces: 'spin',
  turnRate: degrees(50),
  health: 240,
  points: 1200,
  drops: coins(7),
  guns: [
    aimed({
      fires: hailstone(
        1.1,
        1.2,
        ring({
          fires: splinter,
          count: 6,
          layers: byDifficulty(1, 2, 2, 3),
          layerGain: 16,
          speed: byDifficulty(74, 90, 110, 120),
        }),
      ),
      start: 20,
      every: byDifficulty(130, 105, 90, 80),
      bursts: 4,
      count: byDifficulty(2, 2, 3, 4),
      arc: byDifficulty(degrees(44), degrees(44), degrees(70), degrees(90)),
      speed: 145,
    }),
  ],
});

/** A tracked gun that throws a fan of flakes, which then close on the ship. */
export const snowcat: Draft<Enemy> = enemy({
  name: 'snowcat',
  shape: circle(16),
  layer: 'land',
  faces: 'travel',
  health: 80,
  points: 450,
  drops: coins(3),
  guns: [
    aimed({
      fires: stalker(0.6, 0.8, byDifficulty(130, 175, 205, 225)),
      start: 20,
      every: byDifficulty(190, 150, 120, 100),
      bursts: byDifficulty(1, 2, 2, 3),
      count: byDifficulty(2, 3, 5, 6),
      arc: degrees(80),
      speed: 95,
    }),
  ],
});

/** A shielded dish on the ground, sweeping the sky with spokes. The ship can loop right over it. */
export const dish: Draft<Enemy> = enemy({
  name: 'radar-dish',
  shape: circle(18),
  layer: 'land',
  faces: 'spin',
  turnRate: degrees(55),
  health: 70,
  shield: 240,
  points: 1400,
  drops: coins(8),
  guns: [
    ring({
      fires: pellet,
      aim: 'facing',
      start: 20,
      every: 8,
      volleys: byDifficulty(3, 4, 5, 6),
      rest: byDifficulty(60, 36, 26, 16),
      bursts: 6,
      count: byDifficulty(2, 3, 4, 5),
      muzzle: 18,
      speed: byDifficulty(85, 105, 125, 140),
    }),
  ],
});
