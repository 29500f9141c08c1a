import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy, Path } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { orb, pellet } from '../bullets';
import { beam, projector } from '../kit/beams';
import { attack, boss, coins, enemy, pair, phase } from '../kit/enemies';
import { aimed, bait, degrees, gun, ring } from '../kit/guns';
import { circuit, encircle, path } from '../kit/paths';
import { circle } from '../kit/shapes';
import { nooses, vapour } from './contrails';
import { raindrop, sniping } from './weapons';

const escort = (name: string, radius: number, health: number): Draft<Enemy> =>
  enemy({ name, shape: circle(radius), faces: 'carrier', health, points: 2500, drops: coins(8) });

/** It faces the way that it flies, so it ends a little lower than it begins, to face the ship. */
const poised = path([0, 0, 70], [1, 0, 84], [1.8, 0, 136], [3, 0, 136]);

/** A figure of eight. */
const eight = (reach: number, rise: number, period: number): Path => {
  const across = [0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7];
  const down = [0, 1, 0, -1];
  return circuit(
    period,
    ...across.map((x, step) => [(step * period) / 8, x * reach, 140 + down[step % 4] * rise] as const),
  );
};

/** The same circle, flown at the top of the field. */
const aloft = ({ waypoints }: Path): Path => ({
  waypoints: waypoints.map((point) => ({ ...point, y: point.y + 170 })),
  repeats: false,
  aroundShip: false,
});

/** It shows its trick from afar: a ring that closes on nothing, and bursts. */
const callingCard = attack({
  name: 'calling card',
  duration: seconds(6),
  path: aloft(encircle(92, 2)),
  guns: nooses(
    [{ begins: 1.2, period: 2, closes: 3.7, inward: { aim: 'facing', angle: degrees(-90) } }],
    sniping(130, 30),
  ),
  partGuns: { wingman: [{ ...sniping(130, 215), count: 1 }] },
});

/** The wingmen's beams close to a corridor, and the ace fires down it. */
const pincer = attack({
  name: 'pincer',
  duration: seconds(7),
  path: poised,
  guns: [
    bait({ fires: pellet, start: 110, every: byDifficulty(130, 100, 84, 70), bursts: 3, muzzle: 30, speed: 84 }),
    ring({
      fires: pellet,
      start: 80,
      every: byDifficulty(100, 54, 42, 34),
      count: byDifficulty(12, 26, 32, 38),
      spin: degrees(6.4),
      muzzle: 20,
      speed: 100,
    }),
    sniping(160, 150),
  ],
  partGuns: {
    wingman: [
      projector({
        fires: beam({ width: 14, life: seconds(3.4), turn: degrees(-6) }),
        start: 100,
        bursts: 1,
        angle: degrees(24),
        y: 18,
      }),
    ],
  },
});

/** It writes a figure of eight, and stroke after stroke turns on the ship. */
const skywriting = attack({
  name: 'skywriting',
  duration: seconds(6.5),
  guns: [
    gun({
      fires: vapour(76, byDifficulty(120, 160, 180, 195), { aims: true }),
      aim: 'facing',
      angle: degrees(90),
      start: 50,
      every: 4,
      volleys: byDifficulty(6, 9, 10, 10),
      rest: byDifficulty(50, 20, 8, 0),
      inStep: true,
      speed: 0,
    }),
    ring({
      fires: pellet,
      start: 70,
      every: 80,
      count: byDifficulty(0, 12, 22, 30),
      spin: degrees(8),
      muzzle: 22,
      speed: 96,
    }),
  ],
  partGuns: { wingman: [bait({ fires: pellet, start: 90, every: 200, speed: 80 })] },
});

/** The player's own trick: a loop around the ship, drawn tight. Leave by a gap, and loop the knot. */
const lasso = attack({
  name: 'the noose',
  duration: seconds(3.4),
  path: encircle(128, 2.2),
  guns: nooses([{ begins: 1.2, period: 2.2, closes: 3.7 }]),
});

/** Follows each loop: it climbs away, and fires into what it has left. */
const partingShot = attack({
  name: 'parting shot',
  duration: seconds(4),
  path: poised,
  guns: [
    { ...sniping(80, 70), bursts: 2 },
    ring({
      fires: pellet,
      start: 90,
      every: 50,
      bursts: 2,
      count: byDifficulty(0, 20, 28, 34),
      spin: degrees(9),
      muzzle: 22,
      speed: 110,
    }),
  ],
});

const strafing = path(
  [0, -150, 50],
  [0.9, -172, 70],
  [1.3, -140, 92],
  [2.7, 140, 92],
  [3.3, 172, 70],
  [3.9, 112, 56],
  [5.3, -168, 56],
  [5.9, -150, 96],
  [7, 0, 110],
);

/** Each pass along the top plants a row of beams, which strike in turn. */
const palisade = attack({
  name: 'palisade',
  duration: seconds(7),
  path: strafing,
  guns: [
    projector({
      fires: beam({ mount: 'loose', life: seconds(0.7) }),
      start: 78,
      every: byDifficulty(28, 21, 14, 12),
      volleys: byDifficulty(4, 5, 7, 8),
      rest: byDifficulty(44, 51, 58, 60),
      bursts: 2,
    }),
    sniping(110, 100),
  ],
  partGuns: {
    drone: [
      ring({ fires: pellet, start: 80, every: 75, count: byDifficulty(5, 12, 16, 20), spin: degrees(13), speed: 92 }),
    ],
  },
});

/** It rules lines across the sky, and the wind brings them down aslant. */
const crosswind = attack({
  name: 'crosswind',
  duration: seconds(6.5),
  path: eight(140, 30, 3.6),
  wind: degrees(-12),
  guns: [
    gun({
      fires: vapour(46, 125),
      angle: degrees(14),
      start: 60,
      every: 3,
      volleys: byDifficulty(4, 7, 9, 11),
      rest: byDifficulty(26, 16, 10, 8),
      speed: 0,
    }),
    sniping(140),
  ],
  partGuns: {
    drone: [
      gun({
        fires: raindrop,
        start: 60,
        every: 40,
        count: byDifficulty(0, 2, 3, 4),
        arc: degrees(60),
        layers: 3,
        layerGain: 12,
        speed: 110,
      }),
    ],
  },
});

/** It circles the ship and leaves a star of beams, whose middle is safe. */
const pentacle = attack({
  name: 'pentacle',
  duration: seconds(3.7),
  path: encircle(140, 2.5),
  guns: [
    projector({
      fires: beam({
        mount: 'loose',
        length: byDifficulty(242, 266, 760, 760),
        warning: seconds(2),
        life: seconds(1.2),
      }),
      aim: 'anchor',
      start: seconds(1.2),
      every: byDifficulty(50, 30, 30, 21),
      volleys: byDifficulty(3, 5, 5, 7),
      bursts: 1,
      angle: byDifficulty(degrees(-30), degrees(-18), degrees(-18), degrees(-13)),
    }),
  ],
});

/** At bay, it spins up a storm of its own. */
const supercell = attack({
  name: 'supercell',
  duration: seconds(7),
  path: poised,
  wind: degrees(10),
  guns: [
    ring({
      fires: raindrop,
      start: 70,
      every: 7,
      volleys: byDifficulty(3, 4, 5, 6),
      rest: byDifficulty(40, 22, 14, 8),
      bursts: 6,
      count: byDifficulty(8, 13, 16, 19),
      spin: degrees(-3.4),
      muzzle: 22,
      speed: byDifficulty(104, 130, 142, 152),
    }),
    projector({
      fires: beam({ width: byDifficulty(14, 16, 22, 26), life: seconds(0.7) }),
      aim: 'player',
      start: 100,
      every: 150,
      bursts: 2,
      muzzle: 34,
    }),
    aimed({
      fires: orb,
      start: 170,
      every: 150,
      bursts: 2,
      count: byDifficulty(0, 2, 4, 6),
      arc: degrees(44),
      speed: 150,
    }),
  ],
});

/** Two laps, and two rings that close one after the other. */
const doubleKnot = attack({
  name: 'double knot',
  duration: seconds(5),
  path: encircle(134, 1.9, 2),
  guns: nooses([
    { begins: 1.2, period: 1.9, closes: 3.5 },
    { begins: 3.1, period: 1.9, closes: 5.4 },
  ]),
});

const TIMEOUT = seconds(32);

/** The boss: a rival ace, which loses its wingmen, then its drones, and sweeps its wings for the last duel. */
export const shrike: Draft<Enemy> = boss({
  name: 'shrike',
  shape: circle(28),
  faces: 'travel',
  turnRate: degrees(520),
  points: 40_000,
  drops: coins(40),
  parts: [
    ...pair('wingman', escort('shrike-wingman', 16, 620), 70, -14),
    ...pair('drone', escort('shrike-drone', 10, 420), 34, -50),
  ],
  phases: [
    phase({
      health: 1420,
      timeout: TIMEOUT,
      bonus: 8000,
      path: eight(112, 66, 4.2),
      attacks: [callingCard, pincer, skywriting],
    }),
    phase({
      health: 1080,
      timeout: TIMEOUT,
      bonus: 12_000,
      path: poised,
      attacks: [lasso, partingShot, palisade, crosswind],
      sheds: ['wingman'],
      opens: ['drone'],
    }),
    phase({
      health: 1200,
      timeout: TIMEOUT,
      bonus: 20_000,
      path: poised,
      attacks: [pentacle, supercell, doubleKnot, partingShot],
      body: { look: 'shrike-unbound', shape: circle(28) },
      sheds: ['drone'],
    }),
  ],
});
