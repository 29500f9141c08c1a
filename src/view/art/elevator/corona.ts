/** The boss: a ring of repeated parts, each drawn as it lies straight below the core, and the core in its four states. */
import { smoothstep, TAU } from '../../../core/maths';
import { model, painting, type Fitting, type Painting, type Sheet, type Solid } from '../art';
import { bell, ramp } from '../ink';
import { barrel, fitting, glow, grille, socket } from '../kit';
import { fractal } from '../noise';
import { arc, oval, polygon, rectangle, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, STEEL } from '../palette';
import { around, glass, lamp, metal, mirrored, moved, paint, seam, times } from '../solids';
import { FOIL } from './enemies';

const RING_RADIUS = 122;
const SHIELD_RADIUS = 68;
const HALF_SEGMENT = TAU / 24;
const FIRE = [0x7a1404, 0xe8480c, 0xff9a3c, 0xfff0d8];

const rim = model(
  moved(
    0,
    -RING_RADIUS,
    0,
    mirrored([
      metal(strip(0, 44, 0, 104, 3.6), 0, 1.8, SLATE),
      metal(strip(0, 82, 24, 102, 1.8), 0, 0.9, SLATE),
      metal([20, 134, 36, 134.4, 39.6, 153, 31, 146], 0, 2, STEEL),
      metal(arc(101, 142, -HALF_SEGMENT, HALF_SEGMENT), 1, 2, IRON),
      lamp(arc(102.6, 104.4, -0.2, 0.2), 3, 3, EMBER),
      metal(arc(107, 116, -HALF_SEGMENT, HALF_SEGMENT), 3, 4.5, SLATE),
      metal(arc(118, 139, 0.02, HALF_SEGMENT - 0.006), 4, 2, SLATE),
      paint(arc(133, 136.6, 0.02, HALF_SEGMENT), STEEL),
      metal(arc(104, 128, HALF_SEGMENT - 0.045, HALF_SEGMENT), 7, 1.6, STEEL),
      ...times(3, (index) => lamp(arc(123, 126, 0.14 + index * 0.024, 0.152 + index * 0.024), 6, 1, 0xd8a060)),
      ...socket(0, RING_RADIUS, 6, 14),
    ]),
  ),
);

const gun = model(
  mirrored([
    ...barrel(5, 6, 0, 4.4, 24),
    metal(symmetric([0, -17, 11, -16, 18, -4, 15, 12, 0, 16]), 2, 6, RUST),
    paint(strip(12, -14, 11, 14, 2.2), BONE),
    metal(rectangle(0, -2, 12, 24, 3), 8, 2.6, IRON),
    ...grille(0, -8, 7, 3),
    lamp(oval(0, 4, 3.4), 10, 3.4, EMBER),
  ]),
);

const lens = model([
  metal(symmetric([0, 0, 12, 4, 7, 24, 4, 15, 0, 15]), 0, 2, STEEL),
  metal(polygon(0, 0, 16.5, 6, TAU / 12), 2, 3, SLATE),
  ...around(6, [paint(rectangle(0, 12.6, 6, 2), BONE)]),
  glass(oval(0, 0, 10.4), 5, 8, 0x8a2c0c),
  lamp(oval(0, 1, 4.4), 11, 5, EMBER),
]);

const shield = model(
  moved(
    0,
    -SHIELD_RADIUS,
    0,
    mirrored([
      metal(arc(57, 78, -0.42, 0.42), 0, 3, IRON),
      metal(arc(62, 76, 0.06, 0.39), 3, 3, SLATE),
      paint(arc(72, 75, 0.06, 0.39), FOIL),
      ...seam(14, 61, 17, 74),
      metal(symmetric([0, 55, 6, 58, 7, 76, 0, 85]), 5, 3, BONE),
      lamp(oval(0, 68, 1.8, 5), 8, 2, EMBER),
    ]),
  ),
);

/** Blades that leave only a pupil of the sun to see. */
const iris = model(around(8, [metal([3, 9, 14, 6, 30, 21, 14, 34, 10, 20], 0, 2, STEEL), ...seam(12, 12, 20, 25)]));

/** What is left of the housing: a thin wheel with six blades. */
const cage: Solid[] = around(6, [
  metal(arc(52, 55, -0.53, 0.53), 0, 1.5, SLATE),
  metal(arc(38, 44, -0.53, 0.53), 0, 2.4, IRON),
  metal(symmetric([0, 28, 7, 39, 8, 54, 0, 88]), 2, 4, STEEL),
  paint(symmetric([0, 66, 6.6, 60, 0, 89]), RUST),
  lamp(oval(0, 47, 2, 6), 6, 2, EMBER),
]);

const housing: Solid[] = around(12, [
  metal(arc(33, 50, -0.27, 0.27), 0, 2, IRON),
  metal(arc(36, 46, -0.22, 0.22), 2, 2.4, BONE),
  paint(arc(42, 44.4, -0.22, 0.22), RUST),
]);

const sun = (radius: number, fittings: Fitting[] = []): Painting =>
  painting(
    radius * 2 + 2,
    radius * 2 + 2,
    (ink, x, y) => {
      const share = Math.hypot(x, y) / radius;
      const bulge = 1 + share ** 4 * 0.6;
      const grain = fractal((x * bulge) / 6, (y * bulge) / 6, 3);
      ink.fill(radius * (1 - share), ramp(FIRE, 0.42 + grain * 0.8 - share ** 3 * 0.45));
    },
    { detail: 0.7, fittings },
  );

/** Streamers of the sun's light. Two of these, turning against each other, flicker like flame. */
const streamers = painting(
  220,
  220,
  (ink, x, y) => {
    const distance = Math.hypot(x, y) + 0.01;
    const ray = smoothstep(0.25, 0.8, fractal((x / distance) * 4 + 9, (y / distance) * 4 + distance / 90 + 9, 3));
    ink.shine(0xf2601a, bell(distance, 58 + ray * 52) * 0.7);
  },
  { detail: 0.35 },
);

const beneath = (look: string, scale: number, spin: number): Fitting =>
  fitting(look, 0, 0, { scale, spin, isBeneath: true });

const blaze = (scale: number): Fitting[] => [
  beneath('corona-streamers', scale, 0.006),
  beneath('corona-streamers', scale * 0.9, -0.013),
];

export const corona: Sheet = {
  'corona-iris': iris,
  corona: model(housing, {
    fittings: [beneath('corona-disc', 1, 0), beneath('corona-iris', 1, -0.012), glow(0, 0, 24)],
  }),
  'corona-rim': rim,
  'corona-gun': gun,
  'corona-lens': lens,
  'corona-shield': shield,
  'corona-disc': sun(35),
  'corona-streamers': streamers,
  'corona-open': model(housing, { fittings: [...blaze(0.9), beneath('corona-disc', 1, -0.01)] }),
  'corona-cage': model(cage, { fittings: [...blaze(1), beneath('corona-disc', 1, -0.01)] }),
  'corona-sun': sun(50, blaze(1.6)),
};
