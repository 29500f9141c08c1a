import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import type { Gun } from '../../core/rules/weapons';
import { seconds } from '../../core/time';
import { barb, curling, needle, pellet } from '../bullets';
import { searchlight } from '../kit/beams';
import { coins, enemy, fuse, pair } from '../kit/enemies';
import { aimed, bait, degrees, gun, leg, ring, type GunSketch } from '../kit/guns';
import { box, circle } from '../kit/shapes';

/** It coasts off its rail, turns after the ship for a while, and then flies blind. One shot or a loop stops it. */
const missile = enemy({
  name: 'harbour-missile',
  shape: circle(7),
  faces: 'travel',
  health: 5,
  points: 0,
  // No range and no timer: it never bursts, but a loop is paid for defusing it.
  fuse: fuse({}),
  motion: [
    leg({ from: 0, speed: 40, acceleration: 90 }),
    leg({
      from: seconds(0.6),
      speed: byDifficulty(105, 130, 150, 170),
      acceleration: 90,
      homing: byDifficulty(degrees(60), degrees(75), degrees(85), degrees(95)),
    }),
    leg({ from: byDifficulty(seconds(2.2), seconds(2.7), seconds(3), seconds(3.2)) }),
  ],
  partingGuns: byDifficulty([], [], [], [ring({ fires: pellet, count: 5, speed: 60 })]),
});

/** Launches outward on both sides, so that the missiles come in on a curve. */
export const missileRack = (sketch: Partial<GunSketch>): Draft<Gun> =>
  gun({ fires: missile, angle: degrees(62), muzzle: 12, twin: true, speed: 100, ...sketch });

/** What a searchlight calls down: a hail of aimed fire, for as long as it holds the ship. */
export const calledFire = (sketch: Partial<GunSketch> = {}): Draft<Gun> =>
  aimed({
    fires: needle,
    whenSpotted: true,
    every: byDifficulty(16, 9, 8, 7),
    volleys: 3,
    rest: byDifficulty(40, 26, 20, 14),
    count: byDifficulty(1, 1, 2, 3),
    arc: byDifficulty(0, 0, degrees(13), degrees(30)),
    muzzle: 14,
    speed: byDifficulty(140, 180, 195, 210),
    ...sketch,
  });

const pincer = curling(barb, -30, 1.5);

/** A night fighter. Its shots leave wide and close like pincers. */
export const moth: Draft<Enemy> = enemy({
  name: 'moth',
  shape: circle(14),
  faces: 'travel',
  health: 14,
  points: 150,
  drops: coins(1),
  guns: [
    aimed({
      fires: pincer,
      start: 14,
      every: 55,
      bursts: byDifficulty(1, 1, 1, 2),
      angle: degrees(32),
      layers: byDifficulty(1, 1, 2, 2),
      layerGain: 16,
      twin: true,
      speed: byDifficulty(120, 155, 170, 185),
    }),
    aimed({ fires: needle, start: 40, bursts: 1, count: byDifficulty(0, 1, 1, 3), arc: degrees(26), speed: 170 }),
  ],
});

export const flakGun: Draft<Enemy> = enemy({
  name: 'harbour-flak',
  shape: circle(10),
  layer: 'land',
  faces: 'player',
  health: 90,
  points: 300,
  drops: coins(2),
  guns: [calledFire()],
});

/** A searchlight between two guns that are blind without it. Breaking the lamp takes all three. */
export const watchpost: Draft<Enemy> = enemy({
  name: 'watchpost',
  shape: circle(14),
  layer: 'land',
  health: 260,
  points: 900,
  drops: coins(5),
  parts: pair('gun', flakGun, 27, -6),
  guns: [
    searchlight({ length: 520, flare: 110, sway: degrees(30), swayPeriod: seconds(5) }, degrees(16)),
    ring({
      fires: pellet,
      start: 40,
      every: 100,
      bursts: 4,
      count: byDifficulty(6, 12, 18, 24),
      spin: degrees(13),
      muzzle: 14,
      speed: 84,
    }),
  ],
});

/** A helicopter whose light hunts the ship, but turns too slowly to follow a dash. */
export const prowler: Draft<Enemy> = enemy({
  name: 'prowler',
  shape: circle(19),
  faces: 'player',
  turnRate: degrees(15),
  health: 210,
  points: 1000,
  drops: coins(6),
  guns: [
    { ...searchlight({ length: 480, flare: 70, mount: 'turns', sway: 0 }), aim: 'facing', y: 22 },
    calledFire({ y: 10 }),
    gun({
      fires: pellet,
      aim: 'facing',
      start: 30,
      every: 8,
      volleys: byDifficulty(2, 3, 4, 5),
      rest: 60,
      angle: degrees(24),
      count: byDifficulty(1, 2, 3, 3),
      arc: byDifficulty(0, degrees(18), degrees(30), degrees(30)),
      x: 15,
      twin: true,
      speed: 115,
    }),
  ],
});

/** A missile lorry, which keeps to the motorways. */
export const launcher: Draft<Enemy> = enemy({
  name: 'missile-lorry',
  shape: circle(16),
  layer: 'land',
  faces: 'travel',
  health: 120,
  points: 600,
  drops: coins(4),
  guns: [missileRack({ start: 15, every: byDifficulty(170, 120, 95, 80), bursts: byDifficulty(2, 3, 4, 4) })],
});

/** A flying wing that drops its missiles at the bottom of a dive, behind a screen of bullets. */
export const vampire: Draft<Enemy> = enemy({
  name: 'vampire',
  shape: box(52, 26, 13),
  faces: 'travel',
  health: 80,
  points: 600,
  drops: coins(4),
  guns: [
    missileRack({ start: 22, every: 24, volleys: byDifficulty(1, 1, 2, 2), bursts: 1, x: 14 }),
    gun({
      fires: pellet,
      start: 36,
      bursts: 1,
      count: byDifficulty(4, 9, 13, 17),
      arc: degrees(110),
      layers: byDifficulty(1, 1, 2, 2),
      layerGain: 14,
      taper: 0.3,
      speed: 125,
    }),
  ],
});

/** A hydrofoil that races down the fairway, and throws off bullets like a bow wave. */
export const skimmer: Draft<Enemy> = enemy({
  name: 'hydrofoil',
  shape: box(24, 44, 12),
  layer: 'sea',
  faces: 'travel',
  health: 60,
  points: 400,
  drops: coins(3),
  guns: [
    gun({
      fires: pellet,
      start: 8,
      every: 7,
      volleys: byDifficulty(2, 4, 5, 6),
      rest: byDifficulty(60, 34, 24, 18),
      bursts: 3,
      angle: degrees(30),
      spin: degrees(1.5),
      count: byDifficulty(1, 1, 2, 2),
      arc: degrees(26),
      y: 16,
      twin: true,
      speed: 135,
    }),
  ],
});

/** A slow barge whose mortars put up rosettes, made to be looped. */
export const barge: Draft<Enemy> = enemy({
  name: 'mortar-barge',
  shape: box(36, 76, 10),
  layer: 'sea',
  health: 400,
  points: 1600,
  drops: coins(10),
  guns: [
    bait({
      fires: pellet,
      aim: 'player',
      start: 10,
      every: byDifficulty(130, 100, 90, 80),
      bursts: 4,
      count: byDifficulty(1, 1, 2, 3),
      arc: byDifficulty(0, 0, degrees(34), degrees(64)),
      y: 18,
      speed: 76,
    }),
  ],
});

const flareBurst = ring({ fires: pellet, count: byDifficulty(7, 12, 16, 22), muzzle: 6, speed: 74 });

/** A parachute mine. It bursts when shot, or soon after the ship comes near; only a loop takes it quietly. */
export const lantern: Draft<Enemy> = enemy({
  name: 'lantern',
  shape: circle(12),
  faces: 'spin',
  turnRate: degrees(40),
  health: 50,
  points: 300,
  drops: coins(2),
  fuse: fuse({ range: 90, delay: seconds(1.6), look: 'lantern-lit', guns: [flareBurst], worth: 5 }),
  partingGuns: [flareBurst],
});
