import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { curling, pellet, steered } from '../bullets';
import { beam, projector } from '../kit/beams';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { bait, degrees, gun, leg, ring } from '../kit/guns';
import { circuit } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { spareBomb } from '../pickups';
import { sniping } from '../storm/weapons';
import { petal, star } from './weapons';

const winch = enemy({
  name: 'steeplejack-winch',
  shape: circle(19),
  layer: 'land',
  health: 380,
  points: 2500,
  drops: coins(8),
});

/** Level rows from the body and the winches in turn, so the way up the ladder is a zigzag. */
const rung = gun({
  fires: pellet,
  every: byDifficulty(130, 96, 76, 62),
  count: byDifficulty(7, 10, 11, 12),
  spacing: 10,
  sway: degrees(7),
  swayPeriod: seconds(5),
  y: 30,
  speed: byDifficulty(95, 110, 122, 134),
});

const ladder = attack({
  name: 'ladder',
  duration: seconds(5.5),
  guns: [rung, sniping(100), ring({ fires: star, start: 30, count: byDifficulty(0, 9, 18, 24), spin: 1, speed: 84 })],
  partGuns: { winch: [{ ...rung, start: byDifficulty(65, 48, 38, 31), angle: degrees(4) }] },
});

/** Rosettes swing from the winches like weights on a line. */
const plumbLines = attack({
  name: 'plumb lines',
  duration: seconds(5.5),
  guns: [
    ring({ fires: star, every: 44, count: byDifficulty(7, 14, 20, 26), spin: degrees(8), muzzle: 24, speed: 96 }),
    sniping(110),
  ],
  partGuns: {
    winch: [
      bait({
        fires: curling(pellet, -22, 2.4),
        every: byDifficulty(110, 80, 60, 48),
        angle: degrees(26),
        sway: degrees(14),
        swayPeriod: 200,
        speed: 92,
      }),
    ],
  },
});

/** Two torches close like shears, but stop short, while sparks fly from their tips. */
const shears = attack({
  name: 'shears',
  duration: seconds(5.5),
  guns: [
    projector({
      fires: beam({ life: seconds(3), turn: degrees(-11) }),
      bursts: 1,
      angle: degrees(38),
      x: 22,
      y: 44,
      twin: true,
    }),
    gun({
      fires: petal,
      start: 20,
      every: byDifficulty(40, 20, 15, 12),
      count: byDifficulty(5, 8, 11, 13),
      arc: degrees(130),
      sway: degrees(9),
      swayPeriod: 130,
      y: 44,
      speed: 130,
    }),
    sniping(90, 70),
  ],
});

/** Thrown up and outward, to tumble back down the field. */
const ballast = attack({
  name: 'ballast',
  duration: seconds(5.5),
  guns: [
    gun({
      fires: steered(
        star,
        leg({ from: 0, turn: degrees(-100), speed: 60, acceleration: 60 }),
        leg({ from: seconds(1.3), speed: byDifficulty(105, 125, 140, 155), acceleration: 50 }),
      ),
      every: byDifficulty(22, 13, 11, 9),
      count: byDifficulty(3, 4, 5, 6),
      arc: degrees(70),
      angle: degrees(122),
      sway: degrees(14),
      swayPeriod: 150,
      x: 20,
      twin: true,
      speed: 130,
    }),
    sniping(90),
  ],
});

/** The midboss: an armoured climber that overtakes the ship on the ribbon, and cannot leave it. */
export const steeplejack: Draft<Enemy> = boss({
  name: 'steeplejack',
  shape: box(72, 104, 22),
  layer: 'land',
  points: 12_000,
  drops: [spareBomb, ...coins(20)],
  parts: pair('winch', winch, 104, 6),
  phases: [
    phase({
      health: 1100,
      timeout: seconds(16),
      bonus: 5000,
      path: circuit(6, [0, 0, 120], [3, 0, 160]),
      attacks: [ladder, plumbLines],
    }),
    phase({
      health: 1100,
      timeout: seconds(16),
      bonus: 7000,
      path: circuit(5, [0, 0, 130], [2.5, 0, 190]),
      attacks: [shears, ballast],
      sheds: ['winch'],
    }),
  ],
});
