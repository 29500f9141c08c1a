/** The battleship's attacks, from stern to bow. Fixed patterns come from its decks, which cannot be silenced. */
import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Attack } from '../../core/rules/enemies';
import type { Gun } from '../../core/rules/weapons';
import { seconds, type Ticks } from '../../core/time';
import { barb, curling, needle, orb, pellet, steered } from '../bullets';
import { searchlight } from '../kit/beams';
import { attack } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';
import { calledFire, missileRack } from './enemies';

const BARREL_LENGTH = 58;

/** A main turret's three barrels, fired together. */
const salvo = (start: Ticks, every: Ticks): Draft<Gun> =>
  aimed({
    fires: orb,
    start,
    every: byDifficulty(every + 60, every, every - 15, every - 30),
    count: 3,
    spacing: 13,
    layers: byDifficulty(1, 2, 2, 3),
    layerGain: 26,
    muzzle: BARREL_LENGTH,
    speed: byDifficulty(125, 150, 170, 185),
  });

/** Waves roll off both quarters and cross astern. */
const wake = attack({
  name: 'wake',
  duration: seconds(6.5),
  partGuns: {
    quarterdeck: [
      gun({
        fires: pellet,
        every: 7,
        volleys: byDifficulty(3, 5, 6, 7),
        rest: byDifficulty(46, 26, 20, 14),
        angle: degrees(14),
        sway: degrees(17),
        swayPeriod: seconds(2.7),
        count: byDifficulty(3, 4, 6, 7),
        arc: degrees(124),
        x: 46,
        twin: true,
        speed: byDifficulty(92, 106, 116, 128),
      }),
    ],
    aft: [salvo(60, 110)],
  },
});

/** Missiles in ripples, over depth charges that are there to be looped. */
const rippleFire = attack({
  name: 'ripple fire',
  duration: seconds(7),
  partGuns: {
    cells: [missileRack({ every: 16, volleys: byDifficulty(2, 3, 4, 5), rest: 90, twin: false, angle: degrees(80) })],
    quarterdeck: [
      bait({
        fires: pellet,
        every: byDifficulty(110, 84, 72, 62),
        count: byDifficulty(2, 3, 4, 5),
        arc: degrees(84),
        sway: degrees(15),
        swayPeriod: 250,
        muzzle: 24,
        speed: 80,
      }),
    ],
    aft: [salvo(90, 150)],
  },
});

/** The lights sweep the deck, and every gun amidships waits on them. */
const dragnet = attack({
  name: 'dragnet',
  duration: seconds(7),
  partGuns: {
    lamp: [searchlight({ length: 540, flare: 100, sway: degrees(-36), swayPeriod: seconds(7) }, degrees(6))],
    flak: [calledFire({ count: byDifficulty(1, 1, 1, 2), arc: degrees(12) })],
    director: [calledFire({ fires: orb, every: 30, volleys: 1, rest: 40, speed: 140 })],
    funnel: [
      ring({
        fires: pellet,
        every: 10,
        volleys: byDifficulty(2, 3, 3, 4),
        rest: byDifficulty(56, 42, 30, 24),
        count: byDifficulty(9, 12, 15, 18),
        spin: degrees(-2.4),
        muzzle: 22,
        speed: 84,
      }),
    ],
  },
});

/** Thrown out abeam, it stops and falls straight down the screen. */
const raindrop = steered(
  barb,
  leg({ from: seconds(0.8), speed: 0, acceleration: 1200 }),
  leg({ from: seconds(1.2), veer: degrees(-90), speed: byDifficulty(105, 125, 140, 155), acceleration: 130 }),
);

/** Rows of barbs hang across the field and drop, each row's gaps over the last one's barbs. */
const curtain = attack({
  name: 'curtain',
  duration: seconds(7),
  partGuns: {
    funnel: [0, 1].map((row) =>
      gun({
        fires: raindrop,
        start: row * 44,
        every: 6,
        volleys: byDifficulty(1, 2, 3, 4),
        rest: byDifficulty(82, 76, 70, 64),
        angle: degrees(90),
        layers: byDifficulty(4, 5, 6, 7),
        layerGain: byDifficulty(56, 44, 36, 30),
        muzzle: row * 17,
        y: -60,
        twin: true,
        speed: 14,
      }),
    ),
    director: [aimed({ fires: needle, start: 70, every: 100, layers: 4, layerGain: 16, speed: 135 })],
    lamp: byDifficulty([], [], [missileRack({ every: 150, twin: false })], [missileRack({ every: 90, twin: false })]),
  },
});

const splash = steered(
  orb,
  leg({ from: 0, speed: 30, acceleration: 150 }),
  leg({
    from: seconds(1.2),
    split: ring({
      fires: pellet,
      count: byDifficulty(8, 11, 17, 15),
      layers: byDifficulty(1, 1, 1, 2),
      layerGain: 14,
      speed: 70,
    }),
  }),
);

/** Shells burst to either side of the ship, and then a salvo comes down the middle. */
const straddle = attack({
  name: 'straddle',
  duration: seconds(7),
  partGuns: {
    foredeck: [
      aimed({ fires: splash, every: byDifficulty(80, 52, 50, 42), count: 2, arc: degrees(64), speed: 225 }),
      ring({ fires: pellet, start: 30, every: 104, count: byDifficulty(8, 14, 18, 24), speed: 96 }),
    ],
    fore: [salvo(50, 104)],
  },
});

const ember = steered(
  barb,
  leg({ from: 0, speed: 0, acceleration: 90 }),
  leg({ from: seconds(1.1), aims: true, look: 'needle', speed: byDifficulty(130, 165, 185, 200), acceleration: 170 }),
);

const starShell = steered(
  orb,
  leg({ from: 0, speed: 0, acceleration: 170 }),
  leg({ from: seconds(1), split: ring({ fires: ember, count: byDifficulty(6, 10, 14, 18), speed: 76 }) }),
);

/** Each shell opens into a star, which hangs for a moment, ready for a loop, and then falls on the ship. */
const starShells = attack({
  name: 'star shells',
  duration: seconds(7),
  partGuns: {
    foredeck: [
      gun({
        fires: starShell,
        every: byDifficulty(100, 70, 60, 50),
        angle: degrees(58),
        sway: degrees(24),
        swayPeriod: 200,
        twin: true,
        speed: 200,
      }),
      ring({
        fires: pellet,
        every: byDifficulty(90, 66, 48, 32),
        count: byDifficulty(10, 16, 20, 26),
        spin: degrees(7),
        speed: 80,
      }),
    ],
  },
});

/** Three lights wheel round with spokes of bullets between them: keep turning with the dark. */
const beacon = attack({
  name: 'beacon',
  duration: seconds(8),
  partGuns: {
    core: [
      {
        ...searchlight({ length: 520, flare: 130, sway: 0, turn: degrees(26) }, degrees(60)),
        count: 3,
        arc: degrees(240),
      },
      ring({
        fires: pellet,
        every: 6,
        volleys: byDifficulty(4, 6, 7, 8),
        rest: byDifficulty(34, 24, 20, 14),
        count: byDifficulty(6, 9, 9, 12),
        spin: degrees(3.7),
        muzzle: 28,
        speed: byDifficulty(92, 108, 118, 130),
      }),
      calledFire({ muzzle: 28, x: 16, twin: true }),
    ],
  },
});

const curl = (turn: number): Draft<Gun> =>
  ring({
    fires: curling(barb, turn, 1.6),
    start: turn > 0 ? 0 : 36,
    every: byDifficulty(100, 72, 72, 60),
    count: byDifficulty(12, 17, 18, 24),
    spin: degrees(6),
    layers: byDifficulty(1, 2, 3, 3),
    layerGain: 10,
    muzzle: 28,
    speed: 100,
  });

/** Whirlpools of barbs, turning each way in turn, and the last of the missiles. */
const maelstrom = attack({
  name: 'maelstrom',
  duration: seconds(7),
  partGuns: {
    core: [
      curl(30),
      curl(-30),
      missileRack({ start: 20, every: byDifficulty(150, 90, 70, 56), angle: degrees(110), x: 30 }),
    ],
  },
});

export const attacks: Readonly<Record<'stern' | 'waist' | 'battery' | 'bow', Draft<Attack>[]>> = {
  stern: [wake, rippleFire],
  waist: [dragnet, curtain],
  battery: [straddle, starShells],
  bow: [beacon, maelstrom],
};
