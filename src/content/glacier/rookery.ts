import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import type { Gun } from '../../core/rules/weapons';
import { seconds, type Ticks } from '../../core/time';
import { needle, pellet, steered } from '../bullets';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { patrol } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { auk, drone, urchin } from './enemies';
import { freeze, hailstone, shatter, splinter, stalker, thaw } from './frost';

const chiller = enemy({
  name: 'rookery-chiller',
  shape: circle(24),
  faces: 'spin',
  turnRate: degrees(60),
  health: 400,
  shield: 180,
  points: 3000,
  drops: coins(8),
});

const deck = enemy({ name: 'rookery-deck', shape: box(58, 190, 14), health: 560, points: 4000, drops: coins(10) });

/** Drones leave from the far end of a deck, `volleys` in line astern. */
const catapult = (volleys: Draft<Gun>['volleys'], rest: Ticks): Draft<Gun> =>
  gun({ fires: drone, every: 18, volleys, rest, y: -64, speed: 30 });

/** From the bow, so that a carrier with its parts gone still leaves no place to park. */
const bowGun = (every: Ticks): Draft<Gun> =>
  aimed({
    fires: needle,
    start: 60,
    every: byDifficulty(every + 60, every, every - 20, every - 40),
    count: byDifficulty(1, 1, 3, 3),
    arc: degrees(24),
    layers: 3,
    layerGain: 16,
    y: 84,
    speed: byDifficulty(125, 160, 185, 200),
  });

/** Wide: files of drones come off both decks, through slow rings. */
const scramble = attack({
  name: 'scramble',
  duration: seconds(7),
  guns: [
    ring({
      fires: pellet,
      start: 30,
      every: byDifficulty(90, 64, 50, 40),
      count: byDifficulty(12, 20, 26, 32),
      spin: degrees(7),
      muzzle: 26,
      speed: 88,
    }),
    bowGun(150),
  ],
  partGuns: {
    deck: [catapult(byDifficulty(3, 4, 5, 6), 64)],
    chiller: [
      bait({
        fires: steered(pellet, freeze(2), thaw(4, { look: 'pellet', speed: 100 })),
        every: 170,
        angle: degrees(-14),
        speed: 135,
      }),
    ],
  },
});

const icicle = steered(
  splinter,
  freeze(0.9),
  shatter(
    1.7,
    gun({
      fires: steered(splinter, leg({ from: 0, speed: byDifficulty(150, 190, 215, 240), acceleration: 90 })),
      angle: degrees(-90),
      layers: byDifficulty(3, 3, 4, 5),
      layerGain: 9,
      speed: 10,
    }),
  ),
);

/** A row of flakes forms from wall to wall, and each drips an icicle: `shift` moves the gaps between them. */
const eaves = (start: Ticks, shift: number): Draft<Gun> =>
  gun({
    fires: icicle,
    start,
    every: byDifficulty(180, 140, 120, 100),
    angle: degrees(90),
    layers: byDifficulty(4, 5, 6, 7),
    layerGain: byDifficulty(64, 50, 41, 35),
    y: 96,
    twin: true,
    speed: shift,
  });

/** Fine: stand between the icicles, and change lanes for the next row. */
const icicles = attack({
  name: 'icicles',
  duration: seconds(7),
  guns: [eaves(0, 10), eaves(60, 32), bowGun(140)],
  partGuns: {
    chiller: [
      gun({
        fires: stalker(0.8, 0.7, byDifficulty(120, 145, 165, 180)),
        start: 40,
        every: 130,
        count: byDifficulty(1, 3, 4, 6),
        arc: degrees(50),
        angle: degrees(-15),
        speed: 130,
      }),
    ],
  },
});

/** A spiral fills the field and freezes all at once. After a breath, it unwinds the other way. */
const coldSnap = attack({
  name: 'cold snap',
  duration: seconds(8),
  guns: [
    ring({
      fires: steered(pellet, freeze(2.2), thaw(3.3, { veer: degrees(-28), speed: byDifficulty(85, 110, 130, 145) })),
      inStep: true,
      every: byDifficulty(12, 8, 7, 6),
      volleys: byDifficulty(10, 15, 17, 20),
      rest: 110,
      count: byDifficulty(7, 9, 11, 13),
      spin: degrees(5),
      muzzle: 26,
      speed: 175,
    }),
    bowGun(230),
  ],
  partGuns: { deck: [{ ...catapult(byDifficulty(1, 2, 3, 4), 176), start: 100 }] },
});

const picket: Draft<Enemy> = {
  ...auk,
  shield: 40,
  motion: [
    leg({ from: 0, speed: 130, acceleration: 130 }),
    leg({ from: seconds(1.9), speed: 20, acceleration: 120 }),
    leg({ from: seconds(5), speed: 200, acceleration: 90 }),
  ],
};

/** Shielded escorts screen the decks, and mines fill the lane between them. */
const picketLine = attack({
  name: 'picket line',
  duration: seconds(7),
  guns: [
    gun({ fires: urchin, every: 75, sway: degrees(18), swayPeriod: 260, y: 84, speed: 80 }),
    gun({
      fires: pellet,
      start: 30,
      every: 7,
      volleys: byDifficulty(2, 3, 4, 5),
      rest: byDifficulty(70, 48, 36, 26),
      count: byDifficulty(4, 6, 8, 9),
      arc: degrees(120),
      sway: degrees(12),
      swayPeriod: 190,
      muzzle: 26,
      speed: 112,
    }),
    bowGun(170),
  ],
  partGuns: { deck: [gun({ fires: picket, every: 200, y: -50, speed: 40 })] },
});

const twig = steered(
  splinter,
  freeze(0.4, 'ice-splinter'),
  thaw(1.9, { speed: byDifficulty(75, 90, 100, 112), acceleration: 50, turn: degrees(14) }),
  leg({ from: seconds(4.4) }),
);

const bough = steered(
  splinter,
  freeze(0.7),
  shatter(
    0.9,
    gun({ fires: twig, count: 3, arc: degrees(120), layers: byDifficulty(1, 2, 2, 2), layerGain: 38, speed: 28 }),
  ),
);

/** One seed grows six boughs, and they grow twigs: a great snowflake, still for just long enough to loop. */
const snowflake = attack({
  name: 'snowflake',
  duration: seconds(8),
  guns: [
    gun({
      fires: hailstone(
        0.8,
        0.4,
        ring({
          fires: bough,
          count: 6,
          layers: byDifficulty(3, 3, 4, 5),
          layerGain: byDifficulty(60, 60, 46, 38),
          speed: 50,
        }),
      ),
      every: byDifficulty(230, 210, 200, 190),
      angle: degrees(-6),
      spin: degrees(14),
      bursts: 2,
      speed: 195,
    }),
    bowGun(110),
    gun({
      fires: drone,
      start: 20,
      every: byDifficulty(200, 110, 80, 60),
      angle: degrees(24),
      x: 30,
      twin: true,
      speed: 30,
    }),
  ],
});

const swarmer: Draft<Enemy> = {
  ...drone,
  motion: [
    leg({ from: 0, speed: 20, acceleration: 70, turn: degrees(70) }),
    leg({ from: seconds(1.9), aims: true }),
    leg({ from: seconds(2.4), speed: byDifficulty(140, 180, 210, 230), acceleration: 160 }),
  ],
  guns: [
    aimed({
      fires: needle,
      start: seconds(1.9),
      bursts: 1,
      count: byDifficulty(0, 1, 1, 2),
      arc: degrees(14),
      speed: 200,
    }),
  ],
};

/** Every drone that is left wheels out of the hull, turns, and dives. */
const lastFlight = attack({
  name: 'last flight',
  duration: seconds(7),
  guns: [
    ring({ fires: swarmer, every: 130, count: byDifficulty(6, 8, 10, 12), spin: degrees(20), muzzle: 20, speed: 150 }),
    ring({
      fires: steered(splinter, freeze(0.8), thaw(1.3, { veer: degrees(35), speed: byDifficulty(95, 120, 140, 150) })),
      start: 40,
      every: byDifficulty(100, 65, 52, 42),
      count: byDifficulty(8, 12, 16, 20),
      spin: degrees(9),
      twin: true,
      speed: 130,
    }),
  ],
});

/** The boss: a flying carrier. Its shielded chillers go first, then its two flight decks, and last its heart of ice. */
export const rookery: Draft<Enemy> = boss({
  name: 'rookery',
  shape: box(70, 170, 32),
  points: 40_000,
  drops: coins(40),
  parts: [...pair('deck', deck, 72, -6), ...pair('chiller', chiller, 130, 26)],
  phases: [
    phase({
      targets: ['chiller'],
      timeout: seconds(32),
      bonus: 8000,
      path: patrol(134, 16, 10),
      attacks: [scramble, icicles],
    }),
    phase({
      targets: ['deck'],
      timeout: seconds(32),
      bonus: 10_000,
      path: patrol(134, 40, 11),
      attacks: [coldSnap, picketLine],
    }),
    phase({
      health: 1650,
      timeout: seconds(32),
      bonus: 16_000,
      path: patrol(128, 30, 9),
      attacks: [snowflake, lastFlight],
    }),
  ],
});
