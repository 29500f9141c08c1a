import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { needle, pellet } from '../bullets';
import { coins, enemy, part } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { box, circle } from '../kit/shapes';

/** Light fighters that only fly by: the first thing to shoot at. */
export const cadet: Draft<Enemy> = enemy({
  name: 'dart',
  shape: circle(13),
  faces: 'travel',
  health: 6,
  points: 100,
  drops: coins(1),
  guns: byDifficulty(
    [],
    [],
    [aimed({ fires: needle, start: 20, bursts: 1, speed: 160 })],
    [aimed({ fires: needle, start: 12, bursts: 1, count: 3, arc: degrees(30), speed: 180 })],
  ),
});

/** The same fighter, with one aimed burst on the way past. */
export const dart: Draft<Enemy> = {
  ...cadet,
  guns: [
    aimed({
      fires: needle,
      start: 18,
      bursts: 1,
      count: byDifficulty(1, 1, 2, 3),
      arc: byDifficulty(0, 0, degrees(16), degrees(30)),
      layers: byDifficulty(1, 2, 2, 3),
      layerGain: 16,
      speed: byDifficulty(110, 135, 160, 175),
    }),
  ],
};

/** Stops to take aim, and then dives at where the ship was. */
export const hornet: Draft<Enemy> = enemy({
  name: 'hornet',
  shape: circle(12),
  faces: 'travel',
  turnRate: degrees(420),
  health: 14,
  points: 200,
  drops: coins(2),
  motion: [
    leg({ from: seconds(0.9), speed: 14, acceleration: 300 }),
    leg({ from: seconds(1.7), aims: true }),
    leg({ from: seconds(2.1), speed: byDifficulty(170, 230, 280, 320), acceleration: 260 }),
  ],
  guns: byDifficulty(
    [],
    [],
    [ring({ fires: pellet, start: 70, bursts: 1, count: 8, speed: 95 })],
    [ring({ fires: pellet, start: 70, bursts: 1, count: 12, layers: 2, layerGain: 20, speed: 100 })],
  ),
});

/** Hovers and throws arrowheads: step aside, then back to shoot. */
export const gunship: Draft<Enemy> = enemy({
  name: 'gunship',
  shape: box(56, 34, 14),
  health: 130,
  points: 800,
  drops: coins(6),
  guns: [
    aimed({
      fires: pellet,
      start: 30,
      every: byDifficulty(110, 80, 62, 50),
      bursts: byDifficulty(3, 4, 6, 7),
      count: byDifficulty(3, 5, 9, 11),
      arc: byDifficulty(degrees(16), degrees(30), degrees(64), degrees(84)),
      taper: 0.14,
      y: 18,
      speed: byDifficulty(105, 125, 145, 160),
    }),
  ],
});

/** A flying boat that lays slow rosettes of bullets, made to be looped. */
export const pelican: Draft<Enemy> = enemy({
  name: 'pelican',
  shape: box(84, 36, 16),
  health: 330,
  points: 1500,
  drops: coins(10),
  guns: [
    bait({
      fires: pellet,
      start: 10,
      every: seconds(2.6),
      sway: degrees(13),
      swayPeriod: seconds(7),
      y: 26,
      speed: 54,
    }),
    aimed({
      fires: needle,
      start: seconds(1.5),
      every: seconds(1.3),
      count: byDifficulty(0, 0, 1, 3),
      arc: degrees(24),
      layers: 3,
      layerGain: 14,
      x: 30,
      twin: true,
      speed: 140,
    }),
  ],
});

/** A coastal gun. It has fired its last before it draws level with the ship. */
export const battery: Draft<Enemy> = enemy({
  name: 'battery',
  shape: circle(14),
  layer: 'land',
  faces: 'player',
  turnRate: degrees(120),
  health: 46,
  points: 400,
  drops: coins(3),
  guns: [
    aimed({
      fires: needle,
      aim: 'locked',
      start: 30,
      every: 7,
      volleys: byDifficulty(2, 3, 4, 5),
      rest: byDifficulty(150, 115, 85, 60),
      bursts: byDifficulty(3, 4, 5, 6),
      count: byDifficulty(1, 1, 2, 3),
      arc: byDifficulty(0, 0, degrees(14), degrees(32)),
      muzzle: 20,
      speed: byDifficulty(115, 145, 165, 180),
    }),
  ],
});

const deckGun = enemy({
  name: 'deck-gun',
  shape: circle(7),
  layer: 'sea',
  faces: 'player',
  health: 40,
  points: 150,
  guns: [
    aimed({
      fires: pellet,
      start: 25,
      every: byDifficulty(150, 110, 80, 64),
      bursts: byDifficulty(2, 3, 4, 5),
      count: byDifficulty(2, 3, 5, 7),
      arc: byDifficulty(degrees(34), degrees(36), degrees(60), degrees(78)),
      muzzle: 12,
      speed: byDifficulty(90, 105, 120, 135),
    }),
  ],
});

/** A patrol boat, whose gun turns by itself and can be shot off. */
export const cutter: Draft<Enemy> = enemy({
  name: 'cutter',
  shape: box(22, 54, 11),
  layer: 'sea',
  faces: 'travel',
  health: 60,
  points: 500,
  drops: coins(4),
  parts: [part('gun', deckGun, 0, 12)],
});

/** Its shield shrugs off shots for a long while, and falls to one loop. */
export const warden: Draft<Enemy> = enemy({
  name: 'warden',
  shape: circle(17),
  faces: 'spin',
  turnRate: degrees(70),
  health: 40,
  shield: 260,
  points: 1200,
  drops: coins(8),
  guns: [
    gun({
      fires: pellet,
      aim: 'facing',
      start: 40,
      every: 9,
      volleys: byDifficulty(2, 3, 4, 6),
      rest: byDifficulty(130, 100, 70, 50),
      bursts: 4,
      count: 3,
      arc: degrees(240),
      muzzle: 16,
      speed: 66,
    }),
  ],
});

/** A barrage balloon. It bursts into a slow ring, which a loop can take whole. */
export const balloon: Draft<Enemy> = enemy({
  name: 'balloon',
  shape: circle(13),
  health: 26,
  points: 250,
  drops: coins(2),
  partingGuns: [
    ring({ fires: pellet, count: byDifficulty(5, 8, 12, 16), muzzle: 8, speed: byDifficulty(44, 52, 66, 80) }),
  ],
});

/** Unarmed, and always carrying something. */
export const courier: Draft<Enemy> = enemy({
  name: 'courier',
  shape: circle(17),
  health: 20,
  points: 300,
});
