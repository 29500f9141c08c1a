import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { needle, pellet, steered } from '../bullets';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { aimed, degrees, gun, ring } from '../kit/guns';
import { patrol } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { powerUp } from '../pickups';
import { urchin } from './enemies';
import { freeze, hailstone, splinter, thaw } from './frost';

const mortar = enemy({
  name: 'narwhal-mortar',
  shape: circle(13),
  layer: 'sea',
  faces: 'player',
  health: 160,
  shield: 90,
  points: 1500,
  drops: coins(6),
});

const sternChaser = aimed({
  fires: needle,
  start: 45,
  every: byDifficulty(150, 100, 80, 64),
  count: byDifficulty(1, 1, 3, 3),
  arc: degrees(30),
  layers: 3,
  layerGain: 16,
  y: 60,
  speed: byDifficulty(110, 135, 150, 170),
});

/** Flung all round by the ice-maker amidships, so that flying over the deck is no refuge. */
const sleet = ring({
  fires: pellet,
  every: byDifficulty(60, 36, 32, 28),
  count: byDifficulty(6, 9, 10, 12),
  spin: degrees(15.3),
  y: 13,
  speed: byDifficulty(90, 110, 125, 135),
});

const mortarFan = aimed({
  fires: pellet,
  start: 20,
  every: byDifficulty(130, 90, 70, 56),
  count: byDifficulty(2, 4, 6, 7),
  arc: byDifficulty(degrees(30), degrees(54), degrees(76), degrees(84)),
  muzzle: 14,
  speed: 105,
});

/** Mines roll off the stern into the line of fire: shoot them and dodge the shrapnel, or loop them. */
const mineRun = attack({
  name: 'mine run',
  duration: seconds(6),
  guns: [
    gun({
      fires: urchin,
      every: byDifficulty(110, 80, 64, 54),
      angle: degrees(17),
      sway: degrees(9),
      swayPeriod: 200,
      x: 14,
      y: 84,
      twin: true,
      speed: 74,
    }),
    sternChaser,
    sleet,
  ],
  partGuns: { mortar: [mortarFan] },
});

/** The wake freezes into a herringbone, which then slides across itself. */
const bowWave = attack({
  name: 'bow wave',
  duration: seconds(6.5),
  guns: [
    gun({
      fires: steered(splinter, freeze(0.4), thaw(1.1, { veer: degrees(-44), speed: byDifficulty(90, 120, 140, 155) })),
      every: byDifficulty(90, 66, 54, 46),
      angle: degrees(38),
      sway: degrees(5),
      swayPeriod: 230,
      layers: byDifficulty(5, 7, 8, 9),
      layerGain: byDifficulty(110, 76, 66, 58),
      x: 20,
      y: 30,
      twin: true,
      speed: 20,
    }),
    sternChaser,
    sleet,
  ],
});

const chips = gun({
  fires: splinter,
  count: byDifficulty(2, 3, 4, 5),
  arc: byDifficulty(degrees(40), degrees(56), degrees(66), degrees(80)),
  layers: 2,
  layerGain: 14,
  speed: byDifficulty(90, 115, 140, 155),
});

/** One block breaks into three, and each of those breaks again. */
const calving = attack({
  name: 'calving',
  duration: seconds(6.5),
  guns: [
    aimed({
      fires: hailstone(0.5, 0.5, gun({ fires: hailstone(0.7, 0.7, chips), count: 3, arc: degrees(130), speed: 125 })),
      every: byDifficulty(110, 80, 62, 50),
      sway: degrees(16),
      swayPeriod: 170,
      y: 70,
      speed: 130,
    }),
    sternChaser,
  ],
  partGuns: { mortar: byDifficulty([], [], [mortarFan], [mortarFan]) },
});

/** The midboss: an icebreaker that bores its way up the field, and fights over its stern. */
export const narwhal: Draft<Enemy> = boss({
  name: 'narwhal',
  shape: box(70, 172, 20),
  layer: 'sea',
  points: 8000,
  drops: [powerUp, ...coins(16)],
  parts: pair('mortar', mortar, 46, 34),
  phases: [
    phase({
      health: 1300,
      timeout: seconds(28),
      bonus: 5000,
      path: patrol(150, 22, 10),
      attacks: [bowWave, mineRun, calving],
    }),
  ],
});
