/** The ring fortress's attacks, two for each phase. */
import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Angle } from '../../core/maths';
import type { Attack } from '../../core/rules/enemies';
import type { Gun } from '../../core/rules/weapons';
import { seconds, type Ticks } from '../../core/time';
import { curling, needle, orb, pellet, steered, type Bullet } from '../bullets';
import { missileRack } from '../harbour/enemies';
import { beam, projector } from '../kit/beams';
import { attack } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { sniping } from '../storm/weapons';
import { orbit, petal, star, starOf, violetPetal, violetStar } from './weapons';

/** Seeds set this far apart never line up, and fill a disc evenly. */
const GOLDEN_ANGLE = degrees(137.508);

const rosettes = (every: Ticks): Draft<Gun> =>
  bait({ fires: pellet, start: 30, every, count: 3, arc: degrees(84), sway: degrees(18), swayPeriod: 290, speed: 74 });

/** The turning guns trail dashed arms, and the core winds against them. */
export const carousel: Draft<Attack> = attack({
  name: 'carousel',
  duration: seconds(8),
  guns: [
    ring({
      fires: curling(violetPetal, -20, 2),
      every: 7,
      volleys: byDifficulty(3, 5, 6, 7),
      rest: byDifficulty(50, 30, 22, 14),
      count: byDifficulty(5, 7, 9, 11),
      spin: degrees(-3.4),
      muzzle: 40,
      speed: byDifficulty(92, 118, 130, 142),
    }),
    sniping(110),
  ],
  partGuns: {
    gun: [
      gun({
        fires: pellet,
        aim: 'facing',
        every: 7,
        volleys: byDifficulty(3, 5, 6, 7),
        rest: byDifficulty(56, 35, 28, 21),
        count: byDifficulty(1, 2, 3, 3),
        arc: degrees(30),
        muzzle: 26,
        speed: byDifficulty(95, 126, 138, 152),
      }),
    ],
  },
});

/** Every gun fires on the ship at once, between rosettes to loop. */
export const siege: Draft<Attack> = attack({
  name: 'siege',
  duration: seconds(7),
  guns: [
    rosettes(110),
    ring({ fires: star, every: 55, count: byDifficulty(10, 20, 30, 38), spin: degrees(5), muzzle: 44, speed: 105 }),
    sniping(130, 90),
  ],
  partGuns: {
    gun: [
      aimed({
        fires: needle,
        start: 40,
        every: byDifficulty(170, 110, 90, 76),
        count: byDifficulty(1, 1, 3, 3),
        arc: degrees(40),
        layers: byDifficulty(2, 3, 2, 3),
        layerGain: 14,
        muzzle: 20,
        speed: byDifficulty(125, 155, 165, 175),
      }),
    ],
  },
});

/** Beams turn with the ring like the spokes of a wheel: keep pace between two. */
export const spokes: Draft<Attack> = attack({
  name: 'spokes',
  duration: seconds(7.4),
  guns: [
    ring({
      fires: star,
      every: byDifficulty(64, 34, 26, 22),
      count: byDifficulty(14, 24, 30, 36),
      spin: degrees(6.5),
      muzzle: 44,
      speed: 100,
    }),
    sniping(110, 100),
  ],
  partGuns: {
    lens: [
      projector({
        fires: beam({ width: 12, life: byDifficulty(50, 80, 110, 120), mount: 'turns' }),
        aim: 'facing',
        every: seconds(3.7),
        muzzle: 16,
      }),
    ],
  },
});

/** The lenses fire inward, and their streams cross in a star around the core. */
export const caustic: Draft<Attack> = attack({
  name: 'caustic',
  duration: seconds(7.5),
  guns: [
    ring({ fires: violetStar, every: 44, count: byDifficulty(8, 16, 24, 28), spin: degrees(7), muzzle: 44, speed: 96 }),
    sniping(90),
  ],
  partGuns: {
    lens: [
      gun({
        fires: petal,
        aim: 'facing',
        every: 6,
        volleys: byDifficulty(4, 7, 8, 8),
        rest: byDifficulty(80, 44, 36, 36),
        angle: degrees(180),
        count: byDifficulty(2, 2, 2, 3),
        arc: degrees(48),
        speed: byDifficulty(105, 134, 146, 156),
      }),
    ],
  },
});

const planets = (fires: Bullet, radius: number, start: Ticks): Draft<Gun> =>
  ring({
    fires: steered(fires, ...orbit(radius, 150, 0.9)),
    start,
    every: 5,
    volleys: byDifficulty(3, 5, 6, 6),
    rest: byDifficulty(125, 71, 66, 60),
    count: byDifficulty(6, 9, 10, 13),
    speed: 150,
  });

/** Trains of stars take up two orbits, and are flung off them. */
export const orrery: Draft<Attack> = attack({
  name: 'orrery',
  duration: seconds(6.5),
  guns: [planets(star, 198, 0), planets(violetStar, 165, 48), sniping(100)],
});

/** A ring hangs as a halo, and then slants away. */
const halo = (fires: Bullet, start: Ticks, veer: Angle): Draft<Gun> =>
  ring({
    fires: steered(
      fires,
      leg({ from: seconds(1), acceleration: 900 }),
      leg({ from: seconds(1.5), veer, speed: 145, acceleration: 110 }),
    ),
    inStep: true,
    start,
    every: 8,
    volleys: byDifficulty(2, 3, 4, 4),
    rest: byDifficulty(134, 126, 118, 88),
    count: byDifficulty(14, 22, 22, 28),
    spin: veer / 14,
    muzzle: 40,
    speed: 170,
  });

/** Haloes that wheel off to the left and the right in turn, while the shields launch missiles. */
export const eclipse: Draft<Attack> = attack({
  name: 'eclipse',
  duration: seconds(7.5),
  guns: [halo(petal, 20, degrees(40)), halo(violetPetal, 90, degrees(-40)), sniping(110, 110)],
  partGuns: { shield: [missileRack({ aim: 'facing', angle: 0, twin: false, start: 60, every: seconds(5) })] },
});

const seeds = (fires: Bullet, half: number): Draft<Gun> =>
  ring({
    fires,
    start: half * 2,
    every: byDifficulty(12, 5, 4, 3),
    count: 3,
    angle: (half * GOLDEN_ANGLE) / 3,
    spin: (2 * GOLDEN_ANGLE) / 3,
    muzzle: 24,
    speed: byDifficulty(80, 104, 108, 112),
  });

export const sunflower: Draft<Attack> = attack({
  name: 'sunflower',
  duration: seconds(7.5),
  guns: [seeds(star, 0), seeds(violetStar, 1), sniping(90)],
});

const arches = (fires: Bullet, hand: number): Draft<Gun> =>
  ring({
    fires: curling(fires, 30 * hand, 1.6),
    every: byDifficulty(16, 8, 7, 6),
    count: byDifficulty(4, 5, 6, 7),
    sway: degrees(42 * hand),
    swayPeriod: seconds(3),
    muzzle: 30,
    speed: byDifficulty(100, 130, 142, 152),
  });

/** Arches of flame loop out of the core and braid through each other. */
export const prominence: Draft<Attack> = attack({
  name: 'prominence',
  duration: seconds(7.5),
  guns: [arches(petal, 1), arches(violetPetal, -1), sniping(100)],
});

const starShells = (fires: Bullet, start: Ticks, angle: Angle): Draft<Gun>[] =>
  starOf(5, {
    fires,
    start,
    angle,
    every: byDifficulty(130, 84, 84, 72),
    count: byDifficulty(5, 9, 11, 13),
    spin: degrees(13),
    speed: byDifficulty(105, 132, 142, 150),
  });

/** Five-pointed stars, one inside another. */
export const starburst: Draft<Attack> = attack({
  name: 'starburst',
  duration: seconds(7),
  guns: [...starShells(star, 24, 0), ...starShells(violetStar, 66, degrees(36)), sniping(110)],
});

const nova = steered(
  orb,
  leg({ from: 0, speed: 10, acceleration: 125 }),
  leg({
    from: seconds(1.1),
    split: ring({ fires: violetPetal, count: byDifficulty(10, 20, 23, 32), speed: byDifficulty(88, 104, 122, 130) }),
  }),
);

/** The last: a wreath of shells bursts into flowers, through a spiral that never stops. */
export const supernova: Draft<Attack> = attack({
  name: 'supernova',
  duration: seconds(8),
  guns: [
    ring({ fires: nova, every: 140, bursts: 3, count: 6, spin: degrees(30), speed: 135 }),
    ring({
      fires: star,
      every: byDifficulty(16, 7, 6, 5),
      count: byDifficulty(3, 3, 3, 4),
      spin: degrees(-7),
      muzzle: 24,
      speed: byDifficulty(95, 124, 134, 146),
    }),
    sniping(120, 120),
  ],
});
