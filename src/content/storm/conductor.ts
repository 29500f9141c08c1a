import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { barb, pellet, steered } from '../bullets';
import { beam, projector } from '../kit/beams';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { bait, degrees, gun, leg, ring } from '../kit/guns';
import { patrol, station } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { powerUp } from '../pickups';
import { raindrop, sniping } from './weapons';

const rod = enemy({
  name: 'conductor-rod',
  shape: circle(16),
  faces: 'spin',
  turnRate: degrees(50),
  health: 380,
  points: 2000,
  drops: coins(8),
});

const zigzag = steered(
  barb,
  ...[1, 2, 3, 4, 5, 6].map((bend) => leg({ from: bend * 28, veer: degrees(bend % 2 ? -56 : 56) })),
);

/** Bolts of barbs zigzag down while the rods strike at the ship. */
const forkedLightning = attack({
  name: 'forked lightning',
  duration: seconds(6.5),
  path: station(130),
  guns: [
    gun({
      fires: zigzag,
      start: 10,
      every: 5,
      volleys: byDifficulty(5, 8, 10, 12),
      rest: byDifficulty(85, 60, 40, 26),
      bursts: 4,
      count: byDifficulty(3, 4, 6, 7),
      arc: byDifficulty(degrees(80), degrees(100), degrees(130), degrees(140)),
      angle: degrees(28),
      sway: degrees(10),
      swayPeriod: seconds(5),
      y: 30,
      speed: byDifficulty(110, 128, 140, 150),
    }),
    sniping(170, 120),
  ],
  partGuns: {
    rod: [projector({ fires: beam({ life: seconds(0.6) }), aim: 'player', start: 50, every: 150, bursts: 2 })],
  },
});

/** A star of beams pens the ship in one wedge, with rosettes to loop there. The next star falls between. */
const cage = attack({
  name: 'the cage',
  duration: seconds(7),
  path: station(150),
  guns: [
    projector({
      fires: beam({ width: 12, life: seconds(1.8), turn: byDifficulty(0, 0, degrees(3), degrees(5)) }),
      start: 30,
      every: seconds(3.2),
      bursts: 2,
      count: byDifficulty(8, 10, 12, 14),
      arc: degrees(360),
      spin: byDifficulty(degrees(22.5), degrees(18), degrees(15), degrees(13)),
      muzzle: 22,
    }),
    ring({
      fires: pellet,
      start: 50,
      every: byDifficulty(110, 80, 56, 44),
      count: byDifficulty(12, 24, 30, 36),
      spin: degrees(7),
      muzzle: 22,
      speed: 90,
    }),
    sniping(190, 110),
  ],
  partGuns: { rod: [bait({ fires: pellet, start: 40, every: 150, angle: degrees(-12), speed: 72 })] },
});

/** Rain from the whole span, slanted by a gale. */
const cloudburst = attack({
  name: 'cloudburst',
  duration: seconds(6.5),
  wind: degrees(14),
  guns: [
    gun({
      fires: raindrop,
      start: 20,
      every: 7,
      volleys: 3,
      rest: byDifficulty(50, 28, 18, 10),
      count: byDifficulty(6, 9, 11, 13),
      arc: degrees(100),
      spacing: 10,
      angle: degrees(-18),
      sway: degrees(9),
      swayPeriod: 170,
      y: 20,
      speed: byDifficulty(105, 130, 142, 154),
    }),
    sniping(150),
  ],
  partGuns: { rod: [bait({ fires: pellet, start: 60, every: 170, angle: degrees(-10), speed: 80 })] },
});

/** The midboss: a twin-hulled airship that draws lightning down its rods into a coil. */
export const conductor: Draft<Enemy> = boss({
  name: 'conductor',
  shape: box(124, 120, 30),
  points: 8000,
  drops: [powerUp, ...coins(20)],
  parts: pair('rod', rod, 104, 22),
  phases: [
    phase({
      health: 2150,
      timeout: seconds(28),
      bonus: 6000,
      path: patrol(130, 40, 6.5),
      attacks: [forkedLightning, cage, cloudburst],
    }),
  ],
});
