/** Each car fires its own fixed pattern, so breaking its guns never leaves a place to park. */
import { byDifficulty, type Draft, type Tuned } from '../../core/difficulty';
import type { Attack } from '../../core/rules/enemies';
import type { Gun } from '../../core/rules/weapons';
import { seconds, type Ticks } from '../../core/time';
import { barb, needle, orb, pellet, steered } from '../bullets';
import { attack } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring } from '../kit/guns';

const duration = seconds(6.5);

const snipe = (start: Ticks, every: Ticks): Draft<Gun> =>
  aimed({
    fires: needle,
    start,
    every: byDifficulty(every + 70, every, every - 20, every - 40),
    count: byDifficulty(1, 1, 3, 3),
    arc: degrees(28),
    layers: byDifficulty(2, 3, 2, 3),
    layerGain: 18,
    muzzle: 20,
    speed: byDifficulty(115, 135, 150, 165),
  });

const rosettes = (every: Ticks, y = 0): Draft<Gun> =>
  bait({ fires: pellet, start: 30, every, sway: degrees(20), swayPeriod: every * 3, y, speed: 68 });

/** Level bars, which slide apart as they come. */
const bars = (start: Ticks, angle: number, twin = true): Draft<Gun> =>
  gun({
    fires: pellet,
    start,
    every: byDifficulty(110, 76, 56, 44),
    angle: degrees(angle),
    sway: degrees(9),
    swayPeriod: 230,
    count: byDifficulty(4, 5, 6, 7),
    spacing: 10,
    y: 40,
    twin,
    speed: byDifficulty(92, 108, 120, 132),
  });

export const sleepers: Draft<Attack> = attack({
  name: 'sleepers',
  duration,
  partGuns: {
    van: [bars(0, 0, false), bars(24, 26), bars(0, 52)],
    'tail gun': [snipe(50, 130)],
    outrider: [bars(12, -4, false)],
  },
});

/** Its last turn is well short of the ship. */
const zigzag = steered(barb, ...[1, 2, 3].map((turn) => leg({ from: turn * 34, veer: degrees(turn % 2 ? -56 : 56) })));

/** Files of barbs tack down the field, crossing at every turn. */
export const switchback: Draft<Attack> = attack({
  name: 'switchback',
  duration,
  partGuns: {
    van: [
      gun({
        fires: zigzag,
        every: 7,
        volleys: byDifficulty(3, 4, 5, 6),
        rest: byDifficulty(90, 66, 46, 34),
        angle: degrees(38),
        count: byDifficulty(2, 3, 4, 5),
        arc: byDifficulty(degrees(36), degrees(50), degrees(60), degrees(72)),
        sway: degrees(8),
        swayPeriod: 290,
        x: 30,
        y: 30,
        twin: true,
        speed: byDifficulty(100, 116, 128, 140),
      }),
    ],
    'tail gun': [snipe(40, 150)],
    outrider: [rosettes(150)],
  },
});

/** Two rails close round the ship, which must thread a ring without leaving them. */
export const railroaded: Draft<Attack> = attack({
  name: 'railroaded',
  duration,
  partGuns: {
    battery: [
      aimed({
        fires: needle,
        aim: 'locked',
        start: 20,
        every: 6,
        volleys: byDifficulty(10, 14, 16, 18),
        rest: byDifficulty(70, 46, 34, 22),
        count: 2,
        spacing: byDifficulty(110, 88, 80, 72),
        speed: 210,
      }),
      ring({
        fires: pellet,
        every: byDifficulty(90, 60, 48, 36),
        count: byDifficulty(14, 22, 30, 38),
        spin: degrees(5.3),
        muzzle: 30,
        speed: byDifficulty(80, 90, 96, 104),
      }),
    ],
    rack: [snipe(90, 260)],
  },
});

/** Rockets climb away to each side, turn over and burst into a shower. */
const rocket = steered(
  orb,
  leg({ from: 0, turn: degrees(-120) }),
  leg({
    from: seconds(1),
    split: gun({
      fires: steered(pellet, leg({ from: 50, speed: byDifficulty(100, 120, 135, 150), acceleration: 40 })),
      count: byDifficulty(3, 5, 6, 7),
      arc: degrees(76),
      layers: byDifficulty(1, 1, 2, 2),
      layerGain: 18,
      taper: 0.2,
      speed: 62,
    }),
  }),
);

export const rockfall: Draft<Attack> = attack({
  name: 'rockfall',
  duration,
  partGuns: {
    battery: [
      gun({
        fires: rocket,
        every: byDifficulty(44, 30, 38, 28),
        angle: degrees(112),
        sway: degrees(24),
        swayPeriod: 150,
        x: 24,
        twin: true,
        speed: 115,
      }),
      rosettes(110, 50),
    ],
    rack: [snipe(60, 220)],
  },
});

const shell = (every: Tuned<Ticks>): Draft<Gun> =>
  aimed({
    fires: orb,
    start: 30,
    every,
    layers: 3,
    layerGain: 14,
    muzzle: 80,
    speed: byDifficulty(150, 190, 210, 230),
  });

const SHOT_EVERY = byDifficulty(120, 90, 76, 62);

/** A shell draws a line of barbs behind it, which then peels away to both sides. */
export const shockWave: Draft<Attack> = attack({
  name: 'shock wave',
  duration,
  partGuns: {
    cannon: [
      shell(SHOT_EVERY),
      aimed({
        fires: steered(barb, leg({ from: 60, veer: degrees(40), speed: 80, acceleration: 400 })),
        start: 30,
        every: SHOT_EVERY,
        layers: byDifficulty(5, 8, 11, 13),
        layerGain: byDifficulty(38, 25, 19, 17),
        muzzle: 80,
        twin: true,
        speed: 10,
      }),
    ],
    carriage: [
      ring({ fires: pellet, every: 70, count: byDifficulty(8, 16, 28, 38), spin: degrees(8), muzzle: 30, speed: 78 }),
    ],
    flanker: [snipe(70, 190)],
  },
});

/** Whole fans of rosettes: wide gaps to dodge through, and the richest bait of the fight. */
export const grapeshot: Draft<Attack> = attack({
  name: 'grapeshot',
  duration,
  partGuns: {
    cannon: [shell(130)],
    carriage: [
      bait({
        fires: pellet,
        every: byDifficulty(110, 76, 64, 56),
        count: byDifficulty(3, 4, 5, 6),
        arc: byDifficulty(degrees(90), degrees(104), degrees(120), degrees(140)),
        sway: degrees(15),
        swayPeriod: 240,
        taper: 0.15,
        muzzle: 50,
        speed: byDifficulty(86, 100, 110, 120),
      }),
    ],
    flanker: [snipe(30, 150)],
  },
});

/** Spokes from a wheel on each side, which turn against each other. */
export const drivingWheels: Draft<Attack> = attack({
  name: 'driving wheels',
  duration,
  guns: [
    ring({
      fires: pellet,
      every: byDifficulty(96, 70, 68, 52),
      count: byDifficulty(6, 8, 11, 13),
      spin: degrees(11),
      layers: byDifficulty(3, 3, 4, 4),
      layerGain: 10,
      x: 46,
      muzzle: 8,
      twin: true,
      speed: byDifficulty(82, 94, 104, 112),
    }),
    snipe(60, 130),
  ],
});

/** Steam blows out ahead, hangs, and is swept back past the ship ever faster. */
export const fullSteam: Draft<Attack> = attack({
  name: 'full steam',
  duration,
  guns: [
    gun({
      fires: steered(
        barb,
        leg({ from: 0, speed: 50, acceleration: 110, turn: degrees(-102) }),
        leg({ from: 70, speed: byDifficulty(120, 150, 170, 190), acceleration: 55 }),
      ),
      every: byDifficulty(32, 22, 18, 13),
      angle: degrees(100),
      sway: degrees(26),
      swayPeriod: 127,
      count: byDifficulty(2, 3, 4, 5),
      arc: degrees(56),
      x: 10,
      y: -50,
      twin: true,
      speed: 160,
    }),
    rosettes(120, 70),
    snipe(80, 140),
  ],
});
