import { TAU } from '../../../core/maths';
import { scatter } from '../../../core/random';
import { model, type Colour, type Model, type Sheet, type Solid } from '../art';
import { barrel, bothSides, engine, exhaust, fitting, grille, socket } from '../kit';
import { arc, oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SOOT, STEEL } from '../palette';
import { around, glass, lamp, matte, metal, mirrored, moved, paint, seam, times, turned } from '../solids';

export const FOIL: Colour = 0xb9713a;
const CELLS: Colour = 0x31508c;
const STONE: Colour = 0xa09488;

/** A crescent, horns first. */
const sickle = model(
  mirrored([
    metal(symmetric([0, -13, 10, -11, 17, -3, 18, 7, 12, 19, 12, 6, 8, -1, 0, -3]), 0, 2.4, BONE),
    paint([12, 2, 19, 0, 18, 8, 12, 20], RUST),
    ...seam(8, -11, 7, -2),
    metal(symmetric([0, -16, 3.6, -14, 5, -3, 0, 9]), 3, 3.4, IRON),
    lamp(oval(0, -3, 2, 3.6), 6, 2, EMBER),
  ]),
  { fittings: [exhaust(0, -16, 0.9)] },
);

/** Rollers that grip a rail. */
const bogie = (x: number, y: number, size: number): Solid[] => [
  metal(rectangle(x, y, size, size * 1.5, size * 0.2), 0, size / 2, SLATE),
  ...grille(x, y, size, 5, size * 0.26),
];

const climber = model(
  mirrored([
    ...bogie(15, -13, 9),
    ...bogie(15, 11, 9),
    ...barrel(5, 12, 1, 2.6, 14),
    metal(rectangle(0, -1, 26, 42, 7), 3, 5, BONE),
    paint(rectangle(0, 8, 26, 5), RUST),
    metal(rectangle(5, -9, 8, 17, 3), 7, 4, FOIL),
    ...seam(1, -9, 9, -9),
    lamp(rectangle(0, 15, 12, 2.6, 1), 7, 1.6, EMBER),
  ]),
);

const satellite = model(
  around(3, [
    metal(strip(0, 0, 0, 28, 2), 0, 1, STEEL),
    metal(rectangle(0, 21, 17, 17), 1, 0.8, BONE),
    ...mirrored(times(3, (row) => glass(rectangle(4, 15.8 + row * 5.2, 6.8, 4.4), 2, 0.4, CELLS))),
  ]).concat([
    metal(polygon(0, 0, 12, 6), 3, 3, FOIL),
    metal(oval(0, 0, 7), 6, 2, BONE),
    lamp(oval(0, 0, 4), 7, 4, EMBER),
  ]),
);

const bolas = model(
  mirrored([
    metal(symmetric([0, -9, 20, -4, 20, 4, 0, 9]), 0, 3, SLATE),
    metal(oval(0, 0, 13.5), 2, 4, BONE),
    ...around(4, [paint(arc(8, 14, 0.5, 1.07), RUST)]),
    metal(oval(0, 0, 7.4), 5, 1, SOOT),
    lamp(oval(0, 0, 5), 6, 5, EMBER),
  ]),
);

const weight = model([
  ...around(6, [metal([-3, 7, 3, 7, 0, 14], 0, 1.4, BONE)]),
  metal(oval(0, 0, 9), 1, 8, RUST),
  lamp(oval(0, 0, 2.6), 8, 2.6, EMBER),
]);

/** Six mirrors round a collector. */
const heliostat = model([
  metal(oval(0, 0, 17), 0, 2, RUST),
  ...around(6, [
    metal(polygon(0, 14, 8.4, 6, TAU / 12), 3, 1, IRON),
    glass(polygon(0, 14, 7, 6, TAU / 12), 4, 2, 0xb4bcc4),
  ]),
  ...barrel(0, 0, 7, 4.4, 24),
  metal(oval(0, 0, 7), 8, 3, RUST),
  lamp(oval(0, 0, 3.6), 11, 3.6, EMBER),
]);

const rock = (radius: number): Model => {
  const lump = (seed: number, size: number): number[] =>
    polygon(0, 0, size, 13, seed).map((reach, index) => reach * (0.8 + scatter(seed, index >> 1) * 0.36));
  return model([
    matte(lump(radius, radius), 0, radius * 0.6, STONE),
    ...times(5, (seed) => {
      const [x, y] = polygon(0, 0, radius * 0.52, 1, seed * 1.3);
      return moved(x, y, 0, [matte(lump(seed, radius * (0.2 + seed * 0.04)), radius * 0.3, radius * 0.3, STONE)]);
    }),
    ...times(3, (crack) =>
      turned(crack * 2.3, [
        lamp(
          [-1, 0, radius * 0.2, radius * 0.34, radius * 0.1, radius * 0.8, radius * 0.3, radius * 0.32, 1.6, 0],
          radius * 0.55,
          2,
          EMBER,
        ),
      ]),
    ),
  ]);
};

/** A trident, with missile cells in its outer tines. */
const frigate = model(
  mirrored([
    ...engine(13, -30, 0, 6.5, 26, SLATE),
    metal([0, -24, 30, -16, 30, 8, 0, 2], 1, 2, IRON),
    metal([22, -28, 31, -34, 38, -18, 37, 14, 29, 40, 22, 12], 3, 4, BONE),
    paint([22, 14, 38, 10, 29, 41], RUST),
    ...times(4, (cell) => [
      paint(rectangle(30, -17 + cell * 7, 8, 5, 1), SOOT),
      lamp(oval(30, -17 + cell * 7, 1.4), 7, 2, EMBER),
    ]),
    ...barrel(0, 30, 2, 5, 22),
    metal(symmetric([0, -38, 9, -34, 15, -8, 11, 24, 0, 42]), 5, 7, BONE),
    ...seam(0, 14, 12, 8),
    paint(symmetric([0, 26, 11, 18, 10, 24, 0, 33]), RUST),
    metal(rectangle(0, -14, 14, 28, 4), 11, 3, IRON),
    ...grille(0, -20, 8, 4),
    lamp(rounded(symmetric([0, -11, 5, -10, 4, -3, 0, 0])), 14, 3, EMBER),
  ]),
  { fittings: bothSides(exhaust(13, -46, 1.5)) },
);

const steeplejack = model(
  mirrored([
    ...times(6, (bay) =>
      metal(strip(38 + bay * 9, bay % 2 ? -3 : 15, 47 + bay * 9, bay % 2 ? 15 : -3, 2), 1, 1, SLATE),
    ),
    ...times(2, (side) => metal(strip(30, -4 + side * 20, 100, -2 + side * 16, 4), 2, 2, FOIL)),
    metal(strip(28, -40, 96, -2, 2.4), 3, 1.2, STEEL),
    ...socket(104, 6, 3, 15),
    ...times(3, (axle) => bogie(axle === 1 ? 44 : 37, -46 + axle * 42, 16)),
    ...barrel(22, 30, 5, 6, 30),
    metal([30, 22, 44, 26, 42, 52, 33, 72, 33, 48], 6, 3, RUST),
    metal(symmetric([0, -58, 26, -58, 34, -44, 34, -22, 41, -12, 41, 18, 28, 36, 13, 42, 0, 64]), 5, 5, IRON),
    ...engine(21, -44, 9, 7.5, 36, SLATE),
    metal(symmetric([0, -70, 6, -66, 11, -28, 0, -24]), 11, 4, BONE),
    ...grille(0, -42, 9, 8, 3),
    metal([23, -17, 31, -19, 38, -10, 38, 16, 26, 31, 19, 19, 25, 4], 10, 2.4, BONE),
    paint([32, -16, 39, -10, 39, 16, 32, 24], RUST),
    ...seam(25, -4, 38, -4),
    ...times(3, (plate) =>
      moved(0, 21 - plate * 9, plate * 2, [
        metal(symmetric([0, 22, 9 + plate * 4, 14, 8 + plate * 4, 24, 0, 40]), 10, 2.4, plate === 1 ? RUST : BONE),
      ]),
    ),
    metal(polygon(0, -2, 23, 8, TAU / 16), 15, 3, SLATE),
    lamp(oval(0, -2, 16), 16, 18, EMBER),
  ]),
  { fittings: [...bothSides(exhaust(21, -66, 1.5)), fitting('corona-iris', 0, -2, { scale: 0.46, spin: 0.06 })] },
);

const winch = model(
  mirrored([
    ...barrel(0, 8, 0, 7, 20),
    metal(rectangle(0, 0, 34, 30, 8), 1, 3, RUST),
    metal(rectangle(0, -2, 22, 20), 4, 10, STEEL),
    ...times(4, (turn) => seam(1.3 + turn * 2.6, -11, 1.3 + turn * 2.6, 7)),
    metal(rectangle(13, -2, 4, 27, 1), 9, 2, BONE),
    lamp(rectangle(0, 12, 10, 2.4), 5, 1.6, EMBER),
  ]),
);

export const enemies: Sheet = {
  sickle,
  climber,
  heliostat,
  bolas,
  'bolas-weight': weight,
  satellite,
  boulder: rock(25),
  rubble: rock(11),
  frigate,
  steeplejack,
  'steeplejack-winch': winch,
};
