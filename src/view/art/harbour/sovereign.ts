/**
 * The boss: a battleship, bow to the top. The model is its bow, and the rest trails astern as fittings, with one
 * length of hull used four times. The deck is dark, because the fight takes place over it.
 */
import { scatter } from '../../../core/random';
import { model, type Fitting, type Sheet, type Solid } from '../art';
import { mix } from '../ink';
import { barrel, bothSides, fitting, glow, grille, socket } from '../kit';
import { arc, oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SOOT, STEEL } from '../palette';
import { around, hole, lamp, matte, metal, mirrored, moved, paint, seam, times, turned } from '../solids';
import { ARC_LIGHT } from './enemies';

const PLATE = 0x4a5361;
const TEAK = 0x221e1b;
const HULL_LENGTH = 150;

/** Armour around a planked deck, given the right half of its outline. */
const hull = (half: number[], smoothing: number): Solid[] => {
  const outline = rounded(symmetric(half), smoothing);
  const deck = outline.map((value, index) => value * (index % 2 ? 0.95 : 0.88));
  return [metal(outline, 0, 4, PLATE), matte(deck, 2, 0.5, TEAK)];
};

/** Planks of uneven shade, side by side from the keel line. */
const planks = (top: (index: number) => number, bottom: (index: number) => number): Solid[] =>
  times(15, (index) =>
    paint(
      strip(2 + index * 4, top(index), 2 + index * 4, bottom(index), 3.4),
      mix(0x322d2a, 0x463d33, scatter(2, index)),
    ),
  );

/** A small gun in a tub. It is as dull as the deck, since it is no target. */
const tub = (x: number, y: number): Solid[] =>
  moved(x, y, 3, [
    metal(oval(0, 0, 8), 0, 1.2, PLATE),
    matte(oval(0, 0, 6), -1, 0.4, SOOT),
    ...times(2, (index) => metal(strip(0, index * 3 - 1.5, 12, index * 3 + 3, 1.2), 1, 0.6, SLATE)),
    metal(oval(0, 0, 3.6), 1, 2, PLATE),
  ]);

/** Trims an end square, so that the next length carries on from it. */
const cut = (y: number): Solid => hole(rectangle(0, y, 150, 24));

const hatch = (x: number, y: number): Solid[] => [metal(rectangle(x, y, 9, 12, 1), 3, 1, PLATE), ...grille(x, y, 6, 4)];

const length = model([
  ...hull([0, -88, 70, -88, 70, 88, 0, 88], 0),
  ...mirrored([
    ...planks(
      () => -80,
      () => 80,
    ),
    ...times(5, (index) => metal(rectangle(66, -60 + index * 30, 3, 8, 1), 3, 1.4, SLATE)),
    ...times(2, (index) => lamp(oval(60, -45 + index * 75, 0.9, 1.6), 3, 3, 0xc9b48a)),
    ...hatch(50, -58),
    metal(oval(53, 10, 4.4, 15), 3, 2, SLATE),
    matte(oval(53, 10, 2.4, 12), 3, 0.4, 0x63392c),
    ...tub(64, 52),
    metal(rectangle(0, 62, 44, 9, 2), 3, 1.4, PLATE),
    ...times(3, (index) => grille(4 + index * 6.4, 62, 4.4, 3)),
    paint(rectangle(68, 0, 1.6, 160), RUST),
  ]),
  cut(-88),
  cut(88),
]);

const stern = model([
  ...hull([0, -80, 70, -80, 70, -78, 70, 10, 56, 56, 24, 72, 0, 74], 1),
  ...mirrored([
    ...planks(
      () => -70,
      (index) => 66 - index * index * 0.22,
    ),
    matte(polygon(0, 30, 33, 8, Math.PI / 8), 3, 1, 0x2a3038),
    ...moved(0, 30, 0, [
      paint(arc(22, 24, -3.14, 3.14), STEEL),
      paint(rectangle(7, 0, 2.6, 22), STEEL),
      paint(rectangle(0, 0, 14, 2.6), STEEL),
    ]),
    ...socket(40, -25, 4, 15),
    ...times(2, (index) => metal(rectangle(46 - index * 10, 30 + index * 17, 7, 14, 3), 3, 3, RUST)),
  ]),
  cut(-73),
]);

/** What is left under a great gun: a fire, seen through fallen girders. */
const barbette = model([
  metal(polygon(0, 0, 35, 12), 0, 3, PLATE),
  matte(oval(0, 0, 26), 0, 1, 0x1a0f0c),
  ...times(12, (index) => turned(index * 2.4, [lamp(oval(0, index * 1.5, 6 - index * 0.4, 3), 0, 14, 0x9c3408)])),
  ...times(6, (index) =>
    turned(index * index * 0.5, [
      metal(
        strip(-12, 23, scatter(7, index) * 30 - 10, scatter(8, index) * 26 - 8, 1.6 + (index % 3) * 3),
        1,
        1,
        0x23262d,
      ),
    ]),
  ),
]);

/** The bridge, the funnel and the sponsons, which reach out over the water. */
const castle = model(
  mirrored([
    metal([40, 10, 88, 22, 88, 38, 40, 54], 1, 2, PLATE),
    ...seam(50, 16, 62, 46, 72, 20),
    ...socket(88, 30, 3, 15),
    metal(symmetric([0, -122, 26, -116, 40, -92, 40, 96, 28, 120, 0, 120]), 3, 2.4, PLATE),
    ...socket(52, -95, 3, 11),
    ...socket(52, -35, 3, 11),
    metal(symmetric([0, -108, 20, -104, 31, -84, 31, -40, 22, -26, 0, -26]), 8, 2.4, SLATE),
    ...times(4, (index) => lamp(rectangle(2.6 + index * 5, -30, 3.2, 1.6), 10, 3, 0xd9a05c)),
    ...socket(0, -65, 11, 19),
    metal(rectangle(0, 17, 46, 68, 14), 7, 2.4, IRON),
    metal(oval(0, 15, 17, 26), 12, 4, SLATE),
    paint(oval(0, 15, 15, 24), RUST),
    matte(oval(0, 15, 11.6, 20), 11, 1, SOOT),
    lamp(oval(0, 15, 7, 14), 11, 40, 0x7a2408),
    ...times(5, (index) => metal(rectangle(0, 1 + index * 7, 21, 1.4), 13, 0.7, IRON)),
    ...times(5, (index) => hatch(31, -10 + index * 22)),
    metal(rectangle(0, 84, 38, 44, 7), 7, 2, SLATE),
    ...grille(10, 92, 9, 7),
    metal(oval(0, 76, 9), 9, 9, STEEL),
    metal(rectangle(0, 62, 56, 1.8), 14, 0.9, STEEL),
  ]),
);

const astern = (look: string, y: number): Fitting => fitting(look, 0, y, { isBeneath: true, isHull: true });
const foam = (x: number, y: number, scale: number): Fitting =>
  fitting('wake', x, y, { angle: Math.PI, scale, isBeneath: true });

const bow = model(
  [
    ...hull([0, -186, 14, -156, 48, -70, 68, 10, 70, 72, 70, 84, 0, 84], 1),
    ...mirrored([
      ...planks(
        (index) => -158 + index * 9 + index * index * 0.24,
        () => 76,
      ),
      paint(symmetric([0, -170, 9, -150, 17, -128, 0, -140]), RUST),
      ...times(11, (index) => metal(oval(14 - index * 0.4, -76 - index * 4, 1.2, 2.2), 3, 1, SLATE)),
      metal(oval(14, -70, 5), 3, 3, SLATE),
      metal([0, -62, 42, -42, 42, -38, 0, -57], 4, 1.4, STEEL),
      ...hatch(30, 58),
      ...tub(60, 44),
    ]),
    metal(polygon(0, 0, 44, 8, Math.PI / 8), 3, 3, PLATE),
    ...around(8, [paint(arc(35, 39, -0.2, 0.2), RUST)]),
    ...socket(0, 0, 6, 30),
    cut(84),
  ],
  {
    fittings: [
      foam(0, -190, 5.4),
      ...[60, 280, 500, 720].flatMap((y) => bothSides(foam(52, y, 2.6))),
      foam(0, 640, 4.6),
      astern('sovereign-stern', 730),
      ...[0, 1, 2, 3].map((index) => astern('sovereign-length', 145 + index * HULL_LENGTH)),
      ...[150, 250, 635].map((y) => astern('sovereign-barbette', y)),
      astern('sovereign-castle', 440),
    ],
  },
);

const turret = model(
  mirrored([
    ...[0, 13].flatMap((x) => [...barrel(x, 14, 3, 5, 46), metal(rectangle(x, 25, 8, 13, 2), 4, 4, BONE)]),
    metal(rectangle(0, -17, 66, 7, 2), 3, 2.4, SLATE),
    metal(symmetric([0, -31, 18, -29, 27, -14, 27, 10, 20, 23, 0, 23]), 5, 5, STEEL),
    paint([19, -26, 28, -14, 28, 10, 21, 23, 19, 23], RUST),
    paint(rectangle(16.4, -3, 1.6, 50), BONE),
    ...seam(0, 8, 16, 8),
    ...grille(0, -21, 18, 4, 2.4),
    metal(oval(0, -4, 8), 9, 2, IRON),
    lamp(oval(0, -4, 4.8), 10, 5, EMBER),
  ]),
);

const cells = model([
  metal(rectangle(0, 0, 33, 36, 4), 1, 2.6, RUST),
  metal(rectangle(0, 0, 25, 29, 2), 3, 1, IRON),
  ...times(6, (index) =>
    moved((index % 2) * 12 - 6, Math.floor(index / 2) * 9 - 9, 4, [
      metal(oval(0, 0, 4), 0, 3, BONE),
      lamp(oval(0, 0, 1.8), 3, 2, EMBER),
    ]),
  ),
]);

const director = model(
  mirrored([
    metal(rectangle(0, -4, 60, 6, 2), 1, 3, STEEL),
    metal(rectangle(28, -3, 6, 11, 2), 2, 2, RUST),
    metal(polygon(0, 0, 21, 6, Math.PI / 6), 3, 5, BONE),
    paint(rectangle(0, -11, 27, 5), RUST),
    lamp(symmetric([0, 8, 13, 6, 9, 14, 0, 15]), 6, 4, EMBER),
    metal(oval(0, -3, 6), 8, 4, IRON),
  ]),
  { fittings: [glow(0, 10, 20)] },
);

/** A reactor that feeds three searchlights. */
const core = model(
  [
    metal(oval(0, 0, 28), 0, 3, IRON),
    ...around(3, [
      metal(arc(18, 31, -0.62, 0.62), 3, 3, STEEL),
      paint(arc(25, 29, -0.5, 0.5), RUST),
      lamp(oval(0, -25, 6.4), 4, 5, ARC_LIGHT),
    ]),
    metal(oval(0, 0, 17), 5, 2, SOOT),
    lamp(oval(0, 0, 14), 6, 14, EMBER),
  ],
  { fittings: [glow(0, 0, 46)] },
);

export const sovereign: Sheet = {
  'sovereign-stern': stern,
  'sovereign-length': length,
  'sovereign-barbette': barbette,
  'sovereign-turret': turret,
  'sovereign-cells': cells,
  'sovereign-castle': castle,
  'sovereign-director': director,
  sovereign: bow,
  'sovereign-core': core,
};
