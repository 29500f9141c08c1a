/** The polar fleet: pale hulls with orange tips, which stand out against dark ice. */
import { model, type Colour, type Sheet, type Solid } from '../art';
import { barrel, bothSides, engine, exhaust, fitting, glow, grille } from '../kit';
import { arc, oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SMOKED_GLASS, SOOT, STEEL } from '../palette';
import { around, glass, lamp, matte, metal, mirrored, moved, paint, scaled, seam, times } from '../solids';

export const POLAR_ORANGE: Colour = 0xe2601f;

/** Cranked wings and a forked tail. */
const skua = model(
  mirrored([
    metal([1, -5, 3, -8, 7, -19, 1, -11], 0, 1, POLAR_ORANGE),
    metal([2, 5, 10, 9, 16, 3, 21, -10, 11, 0, 2, -5], 1, 1.8, BONE),
    paint([12, 9, 22, 0, 22, -11, 12, -1], POLAR_ORANGE),
    paint(strip(10.6, -1, 10.6, 9, 1.6), SOOT),
    metal(rounded(symmetric([0, -13, 3.4, -8, 4.4, 5, 0, 18])), 2.4, 3.6, SLATE),
    lamp(oval(0, 6, 1.8, 3.6), 5, 2, EMBER),
  ]),
  { fittings: [exhaust(0, -11, 0.8)] },
);

/** A plump hull behind a curved buckler. */
const auk = model(
  mirrored([
    metal([5, 1, 16, -6, 15, -14, 5, -8], 0, 1.6, POLAR_ORANGE),
    ...barrel(0, 6, 0, 2.6, 13),
    metal(arc(11, 16, -1.25, 1.25), 2, 2.2, BONE),
    paint(arc(11, 16, 0.8, 1.3), POLAR_ORANGE),
    metal(oval(0, -3, 8.4, 12), 3, 7, IRON),
    paint(oval(0, 1, 5.6, 7), BONE),
    ...grille(0, -10, 5, 2),
    lamp(oval(0, 1, 3), 9, 3, EMBER),
  ]),
  { fittings: [exhaust(0, -14, 0.9)] },
);

/** A mine with its spines `reach` long and its eye this wide. */
export const mine = (reach: number, eye: number): Solid[] => [
  ...around(8, [metal([-2, 7, 2, 7, 0.8, reach, -0.8, reach], 0, 1.4, BONE), lamp(oval(0, reach, 1.3), 1, 3, EMBER)]),
  metal(oval(0, 0, 9.6), 1, 8, RUST),
  ...around(4, [paint(arc(5.6, 9.6, -0.35, 0.35), SOOT)]),
  lamp(oval(0, 0, eye), 7, eye, EMBER),
];

/** Twin booms, with a rack of mines between them. */
const sower = model(
  mirrored([
    metal(rectangle(0, -33, 40, 7, 1), 1, 1.6, BONE),
    metal(rectangle(5, -14, 1.6, 30), 0, 0.8, IRON),
    ...times(2, (index) => moved(0, -22 + index * 12, 1, scaled(0.48, mine(13, 3)))),
    metal(symmetric([0, -4, 24, -5, 42, -1, 42, 7, 22, 14, 0, 16]), 2, 2.8, BONE),
    paint([33, -5, 43, -2, 43, 8, 33, 12], POLAR_ORANGE),
    paint(strip(28, -5, 31, 13, 2), SOOT),
    ...seam(6, 0, 40, 1.6),
    metal(oval(18, -30, 2.6, 11), 3, 2.4, POLAR_ORANGE),
    ...engine(18, 0, 4, 5, 38, STEEL),
    metal(rounded(symmetric([0, -7, 9, -4, 9.6, 18, 0, 32])), 4, 7, SLATE),
    lamp(symmetric([0, 17, 5.4, 14, 4, 21, 0, 25]), 9, 3, EMBER),
  ]),
  { fittings: bothSides(exhaust(18, -22, 1)) },
);

const orca = model(
  mirrored([
    metal([1, -28, 15, -38, 15, -42, 1, -38], 0, 1.2, POLAR_ORANGE),
    metal(rounded(symmetric([0, -46, 6, -30, 12.6, -8, 13, 34, 0, 44])), 0.6, 9, STEEL),
    paint(oval(8, 25, 2.6, 7), BONE),
    paint(symmetric([0, 34, 10, 32, 6, 40, 0, 43]), POLAR_ORANGE),
    matte(rectangle(0, -11, 11, 28, 2), 7, 0.8, IRON),
    ...times(4, (index) => lamp(oval(2.6, -20 + index * 6, 1.6), 8, 3, EMBER)),
    metal(rectangle(0, 14, 26, 4, 1.4), 9, 1.4, POLAR_ORANGE),
    metal(oval(0, 14, 4, 10), 11, 3, BONE),
    glass(oval(0, 18, 2, 2.6), 13, 1.6, SMOKED_GLASS),
  ]),
  { fittings: [fitting('wake', 0, 42, { scale: 1.2, isBeneath: true })] },
);

/** Six finned vanes round a cold heart: what all the fleet's ice-makers share. */
export const iceMaker: Solid[] = [
  ...around(6, [
    ...mirrored([
      metal(strip(0, 14, 7, 21, 2.6), 0, 1.2, POLAR_ORANGE),
      metal(symmetric([0, 6, 3.2, 8, 2.6, 22, 0, 28]), 1.4, 2, BONE),
    ]),
    lamp(oval(0, 17, 1.1, 2.4), 3, 2, EMBER),
  ]),
  metal(polygon(0, 0, 12, 6), 3, 2.6, STEEL),
  metal(polygon(0, 0, 8, 6), 4, 1, SOOT),
  lamp(polygon(0, 0, 5.8, 6), 5, 5, EMBER),
];

const snowcat = model(
  mirrored([
    ...times(2, (index) => [
      matte(rectangle(11, -9 + index * 18, 7.6, 16, 1.6), 0, 1.2, SLATE),
      ...grille(11, -9 + index * 18, 7, 6, 2.4),
    ]),
    metal(symmetric([0, 17, 14, 16, 14, 19, 0, 23]), 1, 1.4, BONE),
    metal(rectangle(0, 0, 17, 31, 3), 2, 2, POLAR_ORANGE),
    glass(rectangle(0, 11, 12, 4, 1), 4, 1.2, SMOKED_GLASS),
    ...times(2, (index) => metal(strip(0, -8, index * 6, 5 - index * 2, 3), 5, 1.5, STEEL)),
    metal(oval(0, -7, 5.4), 6, 3, BONE),
    lamp(oval(0, -7, 2), 9, 2, EMBER),
  ]),
);

const dish = model(
  mirrored([
    metal(rectangle(0, -9, 13, 14, 2), 0, 2, POLAR_ORANGE),
    metal(oval(0, 2, 21, 12), 3, 1.6, BONE),
    matte(oval(0, 3.4, 18, 8.6), 2, 0.4, STEEL),
    ...times(3, (index) => seam(0, -1, 17 - index * 6, 5 + index * 3)),
    metal(strip(15, 2, 0, 19, 1.2), 6, 0.6, BONE),
    lamp(oval(0, 19, 2.6), 7, 2.6, EMBER),
  ]),
);

/** The midboss. It sails up the screen, behind a boring tusk. */
const narwhal = model(
  mirrored([
    metal(symmetric([0, -136, 6.6, -88, 0, -84]), 2, 5, BONE),
    metal(rectangle(40, 34, 22, 12), 0, 2, IRON),
    metal(rounded([46, -14, 59, 14, 59, 66, 35, 66, 35, 14]), 0, 4, RUST),
    ...grille(47, 55, 10, 3),
    metal(oval(46, 34, 12), 3, 1, SOOT),
    metal(symmetric([0, -100, 14, -88, 28, -60, 34, -24, 34, 62, 27, 86, 0, 88]), 1, 4, RUST),
    ...times(4, (index) => moved(12 + index * 6, -88 + index * 13, 2, [metal([-3, -3, 8, -1, 2, 8], 0, 1.4, BONE)])),
    ...times(6, (index) => paint(strip(-1 - index, -124 + index * 6, 1 + index, -127 + index * 6, 0.9), IRON)),
    matte(symmetric([0, -90, 11, -81, 23, -57, 28.6, -24, 28.6, 61, 23, 83, 0, 84]), 3, 0.5, 0x46524f),
    ...times(3, (index) => paint(strip(0, -82 + index * 8, 9 + index * 4, -72 + index * 8, 2.6), BONE)),
    metal(rectangle(14, 62, 11, 52), 3.4, 0.6, SOOT),
    ...times(3, (index) => moved(14, 48 + index * 14, 4, scaled(0.5, mine(13, 3)))),
    ...barrel(0, 44, 5, 3.6, 26),
    metal(rectangle(0, -8, 46, 84, 8), 6, 2, BONE),
    ...times(5, (index) => metal(oval(24, -26 + index * 13, 2.6, 5), 7, 2.4, POLAR_ORANGE)),
    metal(symmetric([0, -50, 16, -47, 32, -39, 32, -32, 0, -30]), 10, 1.8, BONE),
    lamp(strip(2, -46, 26, -38.6, 2), 11, 3, EMBER),
    metal(rectangle(0, -34, 18, 2), 15, 1, IRON),
    metal(rectangle(0, 2, 30, 54, 5), 9, 1.6, STEEL),
    metal(rectangle(7.4, -14, 10, 16, 3), 14, 2, POLAR_ORANGE),
    ...grille(7.4, -14, 5, 4, 2.6),
    ...moved(0, 13, 10, scaled(0.6, iceMaker)),
  ]),
  {
    fittings: [
      fitting('wake', 0, -100, { angle: Math.PI, scale: 3.6, isBeneath: true }),
      ...bothSides(fitting('wake', 47, -8, { angle: Math.PI, scale: 1.5, isBeneath: true })),
      glow(0, 13, 16),
    ],
  },
);

const mortar = model(
  mirrored([
    ...barrel(3.6, 0, 1, 4.4, 16),
    metal(polygon(0, -2, 11, 6, Math.PI / 6), 3, 3, BONE),
    paint(rectangle(0, -7, 15, 3), POLAR_ORANGE),
    lamp(oval(0, 0, 3), 6, 3, EMBER),
  ]),
);

export const enemies: Sheet = {
  skua,
  auk,
  orca,
  urchin: model(mine(14, 3)),
  'urchin-tripped': model(mine(18, 6.4), { fittings: [glow(0, 0, 34), fitting('urchin-alarm', 0, 0)] }),
  sower,
  narwhal,
  'narwhal-mortar': mortar,
  rime: model(iceMaker, { fittings: [glow(0, 0, 16)] }),
  snowcat,
  'radar-dish': dish,
};
