import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { needle, pellet } from '../bullets';
import { beam, projector } from '../kit/beams';
import { coins, enemy } from '../kit/enemies';
import { aimed, bait, degrees, gun, ring } from '../kit/guns';
import { box, circle } from '../kit/shapes';
import { raindrop, sniping } from './weapons';

/** Light fighters that come in long files, each with one shot. */
export const scud: Draft<Enemy> = enemy({
  name: 'scud',
  shape: circle(13),
  faces: 'travel',
  health: 16,
  points: 150,
  drops: coins(1),
  guns: [
    aimed({
      fires: needle,
      start: 14,
      bursts: 1,
      count: byDifficulty(1, 1, 2, 3),
      arc: byDifficulty(0, 0, degrees(18), degrees(34)),
      layers: byDifficulty(1, 2, 2, 3),
      layerGain: 18,
      speed: byDifficulty(125, 165, 180, 195),
    }),
  ],
});

/** A flying tuning fork. It marks where the ship is, and burns that line a moment later. */
export const arclight: Draft<Enemy> = enemy({
  name: 'arclight',
  shape: box(30, 50, 14),
  health: 210,
  points: 900,
  drops: coins(5),
  guns: [
    projector({
      fires: beam({ life: seconds(0.7) }),
      aim: 'player',
      start: 40,
      every: byDifficulty(200, 150, 140, 125),
      bursts: 2,
      count: byDifficulty(1, 1, 1, 3),
      arc: degrees(44),
      y: 24,
    }),
    ring({
      fires: pellet,
      start: 112,
      every: byDifficulty(200, 150, 140, 125),
      bursts: 2,
      count: byDifficulty(0, 14, 20, 24),
      y: 24,
      speed: 92,
    }),
  ],
});

/** Carries a live wire down the field: shoot the middle, or go round an end. */
export const linesman: Draft<Enemy> = enemy({
  name: 'linesman',
  shape: box(44, 24, 12),
  health: 190,
  points: 700,
  drops: coins(5),
  guns: [
    projector({
      fires: beam({ length: byDifficulty(50, 66, 80, 92), width: 7, life: 0 }),
      angle: degrees(90),
      bursts: 1,
      x: 22,
      twin: true,
    }),
  ],
});

/** A box kite that crosses the top of the field and lets down rain for the wind to bend. */
export const rainmaker: Draft<Enemy> = enemy({
  name: 'rainmaker',
  shape: box(54, 36, 12),
  health: 240,
  points: 900,
  drops: coins(6),
  guns: [
    gun({
      fires: raindrop,
      start: 10,
      every: 7,
      volleys: byDifficulty(3, 4, 5, 6),
      rest: byDifficulty(50, 26, 16, 10),
      count: byDifficulty(2, 3, 4, 5),
      arc: byDifficulty(degrees(20), degrees(36), degrees(54), degrees(72)),
      spacing: 10,
      y: 14,
      speed: byDifficulty(105, 130, 142, 154),
    }),
  ],
});

/** Three cups that spin, and fling a spiral. Its shield falls to one loop. */
export const anemometer: Draft<Enemy> = enemy({
  name: 'anemometer',
  shape: circle(19),
  faces: 'spin',
  turnRate: degrees(100),
  health: 70,
  shield: 260,
  points: 1300,
  drops: coins(8),
  guns: [
    ring({
      fires: pellet,
      aim: 'facing',
      start: 30,
      every: 6,
      volleys: byDifficulty(3, 5, 6, 8),
      rest: byDifficulty(70, 40, 28, 16),
      bursts: 4,
      count: byDifficulty(3, 3, 6, 6),
      muzzle: 18,
      speed: 84,
    }),
  ],
});

/** A weather balloon. Burst, it drops its instruments: a rosette to loop. */
export const sonde: Draft<Enemy> = enemy({
  name: 'sonde',
  shape: circle(14),
  health: 44,
  points: 300,
  drops: coins(2),
  partingGuns: [
    bait({ fires: pellet, cluster: byDifficulty(7, 10, 10, 10), speed: 62 }),
    ring({ fires: raindrop, count: byDifficulty(0, 0, 7, 13), speed: 100 }),
  ],
});

/** A heavy bomber. Its two beams make a corridor, and it sends rosettes down the middle. */
export const anvil: Draft<Enemy> = enemy({
  name: 'anvil',
  shape: box(104, 44, 18),
  health: 720,
  points: 2500,
  drops: coins(12),
  guns: [
    projector({
      fires: beam({ width: 14, life: seconds(1.8) }),
      start: 50,
      bursts: 2,
      angle: degrees(5),
      x: 46,
      y: 26,
      twin: true,
    }),
    bait({ fires: pellet, start: 30, every: byDifficulty(150, 110, 90, 76), bursts: 4, y: 24, speed: 74 }),
    { ...sniping(110, 80), bursts: 4 },
  ],
});
