/** Shots, coins, embers, paddles and balls. */
import { smoothstep, TAU } from '../../../core/maths';
import { model, painting, type Colour, type Model, type Painting, type Sheet } from '../art';
import { bullet } from '../common/bullets';
import { streak } from '../common/shots';
import { bell, mix, ramp } from '../ink';
import { grille } from '../kit';
import { depthIn, oval, polygon, rectangle } from '../outlines';
import { COBALT, CYAN, EMBER, GOLD, IRON, PEARL, PINK, RUST, STEEL, WHITE } from '../palette';
import { lamp, metal, mirrored, paint } from '../solids';

/** A ball of light with a solid core of this radius. */
const orb = (radius: number, halo: number): Painting =>
  painting(
    2 * (radius + halo),
    2 * (radius + halo),
    (ink, x, y) => {
      const depth = radius - Math.hypot(x, y);
      ink.shine(CYAN, bell(Math.min(depth, 0), halo) * 0.55);
      ink.fill(depth, ramp([WHITE, 0xe2faff, 0x58bdf5], Math.hypot(x + radius / 4, y + radius / 4) / radius / 1.2));
    },
    { isUpright: true, detail: 10 / Math.min(radius * 1.4, 10) },
  );

const DOUBLOON_EDGE = polygon(0, 0, 10.4, 8, TAU / 16);
const DOUBLOON_BOSS = polygon(0, 0, 5.4, 4);

/** Eight-sided and 20 across, turning on its edge. */
const doubloon = painting(
  32,
  32,
  (ink, x, y, time) => {
    const facing = Math.max(0.14, Math.abs(Math.cos((time * TAU) / 2)));
    const depth = depthIn(DOUBLOON_EDGE, x / facing, y);
    const sheen = 0.55 - (x / facing + y) / 30;
    const gold = (lift: number): Colour => ramp([0x9a620c, GOLD, 0xfff3bd], sheen + lift);
    ink.shine(GOLD, bell(Math.hypot(x, y), 16) * 0.3);
    ink.fill((depth + 1) * facing + 0.4, 0x3d2703);
    ink.fill(depth * facing + 0.4, gold(0.1));
    ink.fill((depth - 2) * facing, gold(-0.25));
    ink.fill(depthIn(DOUBLOON_BOSS, x / facing, y) * facing, gold(0.3));
  },
  { frames: 14, period: 42, pop: 1.6 },
);

const ember = (colour: Colour): Painting =>
  painting(
    14,
    14,
    (ink, x, y) => {
      const distance = Math.hypot(x, y);
      ink.shine(colour, bell(distance, 7) * 0.6);
      ink.fill(2.6 - distance, mix(colour, WHITE, smoothstep(1.6, 0, distance) * 0.6));
    },
    { growth: 0.6, fadesFrom: 0.2 },
  );

/** 30 × 70. */
const bumper = (hull: Colour, trim: Colour, light: Colour): Model =>
  model(
    mirrored([
      metal(rectangle(0, 0, 30, 70, 2), 0, 2, IRON),
      lamp(rectangle(13, 0, 2.6, 62, 0.6), 2, 2, light),
      metal(rectangle(0, 0, 21, 70, 3), 2, 3.6, hull),
      ...[-1, 1].flatMap((end) => [paint(rectangle(0, end * 30.5, 22, 9), trim), ...grille(0, end * 18, 9, 4, 2.4)]),
      metal(oval(0, 0, 7.4), 5.4, 1.2, IRON),
      lamp(oval(0, 0, 5), 6, 4.6, light),
    ]),
  );

/** 80 × 12. */
const bat = (hull: Colour, trim: Colour, light: Colour): Model =>
  model(
    mirrored([
      metal(rectangle(0, 0, 80, 12, 1.6), 0, 3, hull),
      paint(rectangle(35, 0, 11, 13), trim),
      paint(rectangle(27, 0, 1.4, 13), trim),
      metal(rectangle(0, 0, 46, 7, 1.6), 3, 0.8, IRON),
      lamp(rectangle(0, 0, 42, 4, 1), 3.4, 2.6, light),
    ]),
  );

const thunderbolt = streak(10, 48);

export const pieces: Sheet = {
  tracer: streak(9, 26),
  thunderbolt: { ...thunderbolt, traits: { ...thunderbolt.traits, fadesFrom: 0.9 } },
  cannonball: orb(4, 5),
  plumb: bullet(oval(0, 0, 5), PINK, 2.3),
  doubloon,
  'orange-ember': ember(0xff9800),
  'yellow-ember': ember(0xffe23b),
  'deep-orange-ember': ember(0xff5722),
  'red-ember': ember(0xf0281e),
  'bumper-a': bumper(PEARL, COBALT, CYAN),
  'bumper-b': bumper(STEEL, RUST, EMBER),
  'crash-ball': orb(10, 9),
  bat: bat(PEARL, COBALT, CYAN),
  'rival-bat': bat(STEEL, RUST, EMBER),
  'rally-ball': orb(7, 9),
};
