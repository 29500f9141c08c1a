/** Every gun on the ground has fired its last before it draws level with the ship. */
import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { barb, curling, needle, orb, pellet, steered } from '../bullets';
import { coins, enemy, part } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { box, circle } from '../kit/shapes';

/** A light twin-boom fighter that fires both guns abreast. */
export const kestrel: Draft<Enemy> = enemy({
  name: 'kestrel',
  shape: circle(13),
  faces: 'travel',
  health: 13,
  points: 120,
  drops: coins(1),
  guns: [
    aimed({
      fires: needle,
      start: 16,
      every: 50,
      bursts: byDifficulty(1, 1, 1, 2),
      count: byDifficulty(1, 2, 2, 3),
      spacing: 12,
      layers: byDifficulty(1, 1, 2, 2),
      layerGain: 22,
      speed: byDifficulty(115, 145, 160, 175),
    }),
  ],
});

/** Overtakes the ship, and holds its fire until it has turned about in front. */
export const caracara: Draft<Enemy> = enemy({
  name: 'caracara',
  shape: circle(14),
  faces: 'travel',
  health: 30,
  points: 300,
  drops: coins(2),
  guns: [
    aimed({
      fires: barb,
      start: seconds(2.5),
      bursts: 1,
      count: byDifficulty(2, 3, 5, 7),
      arc: byDifficulty(degrees(30), degrees(30), degrees(48), degrees(66)),
      taper: 0.15,
      speed: byDifficulty(110, 135, 150, 165),
    }),
  ],
});

/** An autogyro that crosses the field, letting a dashed curtain fall behind it. */
export const duster: Draft<Enemy> = enemy({
  name: 'duster',
  shape: circle(19),
  faces: 'travel',
  health: 95,
  points: 800,
  drops: coins(6),
  guns: [
    gun({
      fires: steered(pellet, leg({ from: 20, speed: byDifficulty(85, 105, 120, 135), acceleration: 50 })),
      every: 9,
      volleys: byDifficulty(3, 4, 5, 5),
      rest: byDifficulty(60, 40, 32, 26),
      count: byDifficulty(1, 1, 2, 3),
      arc: degrees(36),
      speed: 16,
    }),
  ],
});

export const hauler: Draft<Enemy> = enemy({
  name: 'hauler',
  shape: box(20, 36, 9),
  layer: 'land',
  faces: 'travel',
  health: 36,
  points: 200,
  drops: coins(2),
  guns: [
    aimed({
      fires: pellet,
      start: 24,
      every: byDifficulty(200, 130, 90, 70),
      bursts: byDifficulty(1, 2, 3, 4),
      count: byDifficulty(1, 1, 2, 3),
      arc: degrees(20),
      speed: byDifficulty(95, 115, 130, 145),
    }),
  ],
});

/** A fuel truck. It goes up in a slow ring, which a loop can take whole. */
export const bowser: Draft<Enemy> = {
  ...hauler,
  name: 'bowser',
  look: 'bowser',
  health: 50,
  points: 400,
  guns: [],
  partingGuns: [
    ring({ fires: pellet, count: byDifficulty(7, 10, 14, 18), muzzle: 10, speed: byDifficulty(42, 48, 60, 72) }),
  ],
};

const tankTurret = enemy({
  name: 'gila-turret',
  shape: circle(9),
  layer: 'land',
  faces: 'player',
  turnRate: degrees(130),
  health: 70,
  points: 200,
  guns: [
    aimed({
      fires: needle,
      start: 20,
      every: byDifficulty(130, 90, 70, 56),
      bursts: byDifficulty(2, 3, 4, 5),
      count: byDifficulty(1, 1, 3, 3),
      arc: degrees(26),
      layers: byDifficulty(2, 4, 3, 4),
      layerGain: 15,
      muzzle: 22,
      speed: byDifficulty(115, 130, 145, 160),
    }),
  ],
});

export const gila: Draft<Enemy> = enemy({
  name: 'gila',
  shape: box(30, 38, 10),
  layer: 'land',
  faces: 'travel',
  health: 100,
  points: 600,
  drops: coins(4),
  parts: [part('turret', tankTurret, 0, 0)],
});

/** The tank that a convoy follows, behind a shield that one loop breaks. */
export const escort: Draft<Enemy> = {
  ...gila,
  health: 50,
  shield: 190,
  points: 1400,
  drops: coins(8),
  parts: [part('turret', { ...tankTurret, hull: true }, 0, 0)],
};

/** Hoses its own arc, wherever the ship is. */
export const pillbox: Draft<Enemy> = enemy({
  name: 'pillbox',
  shape: circle(16),
  layer: 'land',
  health: 105,
  points: 600,
  drops: coins(4),
  guns: [
    gun({
      fires: pellet,
      start: 20,
      every: byDifficulty(12, 9, 8, 7),
      volleys: byDifficulty(4, 6, 7, 8),
      rest: byDifficulty(100, 62, 44, 30),
      bursts: byDifficulty(3, 4, 5, 6),
      angle: degrees(16),
      sway: degrees(26),
      swayPeriod: seconds(2.6),
      count: byDifficulty(1, 2, 3, 4),
      arc: byDifficulty(0, degrees(34), degrees(60), degrees(78)),
      muzzle: 16,
      speed: byDifficulty(95, 112, 124, 136),
    }),
  ],
});

/** Its shells slow to a halt and open into rosettes. */
export const mortar: Draft<Enemy> = enemy({
  name: 'mortar',
  shape: circle(15),
  layer: 'land',
  faces: 'player',
  turnRate: degrees(90),
  health: 120,
  points: 700,
  drops: coins(5),
  guns: [
    aimed({
      fires: steered(
        orb,
        leg({ from: 0, speed: 20, acceleration: 150 }),
        leg({
          from: seconds(1.1),
          split: bait({ fires: pellet, count: byDifficulty(1, 1, 2, 3), arc: degrees(64), speed: 58 }),
        }),
      ),
      start: 10,
      every: byDifficulty(150, 110, 110, 100),
      bursts: 3,
      muzzle: 14,
      speed: 190,
    }),
  ],
});

export const shunter: Draft<Enemy> = enemy({
  name: 'shunter',
  shape: box(22, 48, 9),
  layer: 'land',
  faces: 'travel',
  health: 90,
  points: 800,
  drops: coins(6),
});

export const oreWagon: Draft<Enemy> = {
  ...shunter,
  name: 'ore-wagon',
  look: 'ore-wagon',
  health: 30,
  points: 200,
  drops: coins(4),
};

/** Fires broadsides, which bend down the field. */
export const gunWagon: Draft<Enemy> = {
  ...shunter,
  name: 'gun-wagon',
  look: 'gun-wagon',
  health: 75,
  points: 500,
  drops: coins(3),
  guns: [
    gun({
      fires: curling(barb, -40, 1.6),
      start: 20,
      every: byDifficulty(130, 90, 70, 56),
      bursts: byDifficulty(2, 3, 4, 5),
      angle: degrees(84),
      count: byDifficulty(2, 3, 4, 5),
      arc: byDifficulty(0, 0, degrees(12), degrees(32)),
      spacing: 12,
      x: 12,
      twin: true,
      speed: byDifficulty(90, 105, 118, 130),
    }),
  ],
};
