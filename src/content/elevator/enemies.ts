import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { curling, needle, pellet, steered } from '../bullets';
import { missileRack } from '../harbour/enemies';
import { beam, projector } from '../kit/beams';
import { coins, enemy, pair } from '../kit/enemies';
import { aimed, bait, degrees, gun, ring } from '../kit/guns';
import { box, circle } from '../kit/shapes';
import { orbit, star, violetPetal } from './weapons';

/** A light fighter. The shots from its two horns bow outward, and close on where the ship was. */
export const sickle: Draft<Enemy> = enemy({
  name: 'sickle',
  shape: circle(14),
  faces: 'travel',
  health: 18,
  points: 180,
  drops: coins(1),
  guns: [
    aimed({
      fires: curling(violetPetal, -24, 1.2),
      start: 14,
      bursts: 1,
      angle: degrees(22),
      count: byDifficulty(1, 1, 2, 2),
      arc: degrees(18),
      layers: byDifficulty(1, 2, 2, 3),
      layerGain: 16,
      twin: true,
      speed: byDifficulty(120, 155, 180, 190),
    }),
  ],
});

/** A car on the ribbon, which lets down level rows of bullets like the rungs of a ladder. */
export const climber: Draft<Enemy> = enemy({
  name: 'climber',
  shape: box(34, 44, 10),
  layer: 'land',
  health: 110,
  points: 600,
  drops: coins(4),
  guns: [
    aimed({
      fires: pellet,
      start: 16,
      every: byDifficulty(110, 70, 56, 46),
      bursts: byDifficulty(2, 3, 4, 5),
      count: byDifficulty(3, 5, 7, 9),
      spacing: 10,
      y: 20,
      speed: byDifficulty(120, 145, 170, 185),
    }),
  ],
});

/** Its stars circle it before they fly off: one loop takes them all, and its shield. */
export const satellite: Draft<Enemy> = enemy({
  name: 'satellite',
  shape: circle(18),
  faces: 'spin',
  turnRate: degrees(40),
  health: 90,
  shield: 240,
  points: 1500,
  drops: coins(8),
  guns: [
    ring({
      fires: steered(star, ...orbit(45, 100, 1.5)),
      start: 40,
      every: byDifficulty(150, 110, 84, 66),
      bursts: byDifficulty(3, 4, 5, 6),
      count: byDifficulty(8, 14, 18, 22),
      speed: 100,
    }),
  ],
});

const weight = enemy({ name: 'bolas-weight', shape: circle(9), faces: 'carrier', health: 1, hull: true, points: 0 });

/** Two weights that whirl on a live tether. Only its hub can be hurt. */
export const bolas: Draft<Enemy> = enemy({
  name: 'bolas',
  shape: circle(15),
  faces: 'spin',
  turnRate: degrees(75),
  health: 200,
  points: 1000,
  drops: coins(6),
  parts: pair('weight', weight, 62, 0),
  guns: [
    projector({
      fires: beam({ length: 40, width: 6, warning: seconds(1), life: 0, mount: 'turns' }),
      aim: 'facing',
      angle: degrees(-90),
      bursts: 1,
      x: 56,
      twin: true,
    }),
    ring({
      fires: pellet,
      aim: 'facing',
      start: 20,
      every: 7,
      volleys: byDifficulty(2, 4, 6, 8),
      rest: byDifficulty(70, 44, 28, 14),
      bursts: 4,
      angle: degrees(90),
      count: 2,
      muzzle: 62,
      speed: 105,
    }),
  ],
});

/** A mirror on a deck, which marks the ship's place and then burns it with sunlight. */
export const heliostat: Draft<Enemy> = enemy({
  name: 'heliostat',
  shape: circle(19),
  layer: 'land',
  faces: 'player',
  turnRate: degrees(60),
  health: 170,
  points: 900,
  drops: coins(5),
  guns: [
    projector({
      fires: beam({ life: seconds(0.6) }),
      aim: 'player',
      start: 24,
      bursts: 1,
      count: byDifficulty(1, 1, 1, 3),
      arc: degrees(50),
      muzzle: 16,
    }),
    aimed({
      fires: star,
      start: 96,
      bursts: 1,
      count: byDifficulty(2, 6, 10, 12),
      arc: degrees(100),
      layers: byDifficulty(1, 1, 2, 2),
      layerGain: 18,
      speed: 110,
    }),
  ],
});

const rubble = enemy({
  name: 'rubble',
  shape: circle(9),
  faces: 'spin',
  turnRate: degrees(150),
  health: 14,
  points: 0,
});

/** Spoil from the counterweight. Shot, it breaks into rubble that flies wide, and a rosette to loop. */
export const boulder: Draft<Enemy> = enemy({
  name: 'boulder',
  shape: circle(21),
  faces: 'spin',
  turnRate: degrees(35),
  health: 120,
  points: 500,
  drops: coins(4),
  partingGuns: [
    gun({ fires: rubble, count: byDifficulty(2, 2, 4, 6), arc: degrees(110), muzzle: 14, speed: 95 }),
    bait({ fires: pellet, cluster: byDifficulty(7, 10, 10, 10), speed: 60 }),
  ],
});

/** The fortress's heavy escort: missiles from its flanks, and rosettes from its bow. */
export const frigate: Draft<Enemy> = enemy({
  name: 'frigate',
  shape: box(66, 76, 22),
  health: 780,
  points: 3000,
  drops: coins(14),
  guns: [
    missileRack({ start: 40, every: byDifficulty(200, 140, 110, 90), bursts: 4, x: 26 }),
    bait({
      fires: star,
      start: 30,
      every: byDifficulty(140, 105, 100, 90),
      bursts: 5,
      count: byDifficulty(1, 2, 3, 3),
      arc: byDifficulty(0, degrees(44), degrees(76), degrees(60)),
      y: 34,
      speed: 80,
    }),
    aimed({
      fires: needle,
      start: 80,
      every: byDifficulty(150, 105, 100, 60),
      bursts: 5,
      layers: byDifficulty(2, 4, 5, 5),
      layerGain: 16,
      y: 40,
      speed: 135,
    }),
  ],
});
