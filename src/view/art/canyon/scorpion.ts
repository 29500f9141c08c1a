/** The midboss: a drill rig on six legs, with its derrick curled over its back. Its saws are parts. */
import { model, type Sheet, type Solid } from '../art';
import { engine, fitting, glow, grille, socket } from '../kit';
import { arc, oval, polygon, rectangle, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SOOT, STEEL } from '../palette';
import { around, flipped, lamp, metal, mirrored, paint, times } from '../solids';
import { DRAB } from './enemies';

/** From its hip, at the centre. */
const rightLeg: Solid[] = [
  metal(polygon(56, 9, 7, 6), 0, 2, IRON),
  metal([30, -14, 42, -10, 58, 10, 44, 2, 28, -5], 3, 3, STEEL),
  paint(strip(43, -8, 40, 0, 3), RUST),
  metal(strip(0, 5, 28, -4, 2.4), 3, 1.2, BONE),
  metal(strip(0, 0, 31, -10, 9), 5, 3, DRAB),
  metal(oval(31, -10, 6), 7, 2, IRON),
  lamp(oval(31, -10, 2), 9, 2, EMBER),
];

/** Neighbours step in turn, so three feet are always down. */
const legs = [-1, 1].flatMap((side) =>
  [-1, 0, 1].map((row) =>
    fitting(side < 0 ? 'scorpion-left-leg' : 'scorpion-right-leg', side * 22, row * 21 - 14, {
      angle: side * (0.25 - row * 0.42),
      spin: 0.11,
      swing: row === 0 ? 0.22 : -0.22,
      isBeneath: true,
    }),
  ),
);

const body = model(
  mirrored([
    metal(strip(50, 30, 62, 62, 9), 1, 3, SLATE),
    metal(strip(18, 22, 50, 30, 13), 3, 4, DRAB),
    paint(strip(36, 20, 33, 33, 4), BONE),
    metal(oval(50, 30, 8), 6, 3, RUST),
    ...socket(62, 62, 1, 9),
    metal(symmetric([0, 36, 11, 36, 0, 70]), 1, 8, STEEL),
    ...times(4, (index) => paint(rectangle(0, 44 + index * 6, 18 - index * 4, 1.6), SOOT)),
    ...times(4, (index) =>
      metal(rectangle(0, index * 16 - 42, 40 + index * 6, 22, 7), 3 + index, 4, index % 2 ? DRAB : STEEL),
    ),
    ...engine(19, -22, 8, 5, 26, RUST),
    metal(symmetric([0, 10, 26, 12, 24, 30, 12, 43, 0, 43]), 8, 5, BONE),
    ...grille(0, 20, 20, 4, 2.6),
    lamp(strip(5, 36, 16, 29, 3.4), 12, 2, EMBER),
    ...times(5, (index) => [
      metal(rectangle(0, index * 11 - 76, 22 - index * 2, 15, 4), 12 + index * 3, 4, index % 2 ? RUST : STEEL),
      paint(rectangle(0, index * 11 - 77, 8, 2), SOOT),
    ]),
    metal(symmetric([0, -30, 9, -26, 8, -14, 0, 4]), 27, 5, IRON),
    lamp(oval(0, -18, 4.6, 6), 30, 5, EMBER),
  ]),
  { fittings: [...legs, glow(0, -18, 20)] },
);

const saw = model([
  ...around(12, [metal([-5, 16, 5, 25, 5, 16], 0, 1.2, BONE)]),
  metal(oval(0, 0, 19), 1, 1.6, STEEL),
  ...around(3, [paint(arc(10, 16, 0, 1), RUST)]),
  metal(polygon(0, 0, 8, 6), 3, 2, IRON),
  lamp(oval(0, 0, 3.6), 5, 3.4, EMBER),
]);

export const scorpion: Sheet = {
  scorpion: body,
  'scorpion-left-leg': model(flipped(rightLeg)),
  'scorpion-right-leg': model(rightLeg),
  'scorpion-saw': saw,
};
