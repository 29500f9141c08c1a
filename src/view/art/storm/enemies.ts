import { model, type Colour, type Sheet, type Solid } from '../art';
import { bothSides, engine, exhaust, glow, grille, propeller } from '../kit';
import { arc, oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SOOT, STEEL } from '../palette';
import { around, lamp, matte, metal, mirrored, moved, paint, seam, times } from '../solids';

const COPPER: Colour = 0xd0763c;
/** Darker than bone, so that bullets show against an airship's bulk. */
const CANVAS: Colour = 0x9ba39e;

/** Copper windings round a core that runs down the screen from `y`. */
export const coil = (x: number, y: number, base: number, width: number, turns: number): Solid[] =>
  times(turns, (turn) => metal(rectangle(x, y + turn * 2.8, width, 2, 0.6), base, 1, COPPER));

/** A sickle. */
const scud = model(
  mirrored([
    metal(rounded([0, -11, 12, -9, 19, 1, 18, 16, 13, 3, 0, 1], 1), 0, 2.4, BONE),
    paint([12, -8, 21, 0, 19, 16, 11, 2], RUST),
    ...seam(4, -6, 11, -4.6),
    metal([1, -8, 7, -18, 4, -7], 2, 1, IRON),
    metal(symmetric([0, -14, 3.6, -12, 4.6, 0, 0, 14]), 2.6, 4, SLATE),
    lamp(oval(0, 2, 2, 4.4), 5, 2, EMBER),
  ]),
  { fittings: [exhaust(0, -14, 0.9)] },
);

const arclight = model(
  mirrored([
    metal([4, -10, 19, -26, 22, -24, 19, -8, 8, 2], 0, 1.8, RUST),
    paint(strip(12, -19, 20, -14, 2), BONE),
    metal([4, -4, 12, -2, 12.6, 20, 7, 34, 6.4, 10], 1, 2.4, BONE),
    ...coil(9.4, 7, 3, 8, 4),
    metal(rounded(symmetric([0, -30, 6, -26, 10, -6, 6, 8, 0, 9])), 3, 6, STEEL),
    ...grille(0, -17, 6, 4),
    metal(oval(0, -3, 6), 7, 1.4, IRON),
    lamp(oval(0, -3, 3.8), 8, 3.6, EMBER),
    metal(symmetric([0, 8, 1.6, 8, 0, 24]), 2, 1.4, STEEL),
  ]),
  { fittings: [exhaust(0, -28, 1.1), glow(0, -3, 12)] },
);

/** A cable drum between two insulators. */
const linesman = model(
  mirrored([
    metal(rectangle(0, 0, 48, 3.4), 0, 1.7, COPPER),
    ...times(3, (index) => metal(oval(13 + index * 4, 0, 1.7, 11 - index * 2.6), 2, 1.7, BONE)),
    metal([2, -8, 9, -19, 11, -17, 8, -4], 1, 1.2, RUST),
    metal(polygon(0, 0, 12, 6), 3, 4, RUST),
    metal(oval(0, 0, 6.6), 6, 1.4, IRON),
    lamp(oval(0, 0, 4), 7, 4, EMBER),
  ]),
  { fittings: [exhaust(0, -12, 0.8), glow(0, 0, 12)] },
);

/** Two cells of canvas on open spars. */
const rainmaker = model(
  mirrored([
    metal(strip(0, -20, 20, 12, 1.3), 0, 0.6, STEEL),
    metal(strip(0, 12, 20, -20, 1.3), 0, 0.6, STEEL),
    metal(rectangle(20, -4, 1.8, 40), 1, 0.9, STEEL),
    ...[-18, 10].flatMap((y, index) => [
      matte(symmetric([0, y - 5, 20, y - 6, 25 + index * 10, y, 20, y + 6, 0, y + 7]), 3, 4, BONE),
      paint([20, y - 6, 25 + index * 10, y, 20, y + 6], RUST),
      paint(rectangle(11, y, 4, 12), RUST),
    ]),
    ...times(3, (index) => metal(rectangle(index * 9, 18, 3, 5), 1, 1.5, COPPER)),
    metal(oval(0, -3, 5.6, 18), 6, 5, SLATE),
    lamp(oval(0, 3, 2.8, 4), 10, 3, EMBER),
  ]),
  { fittings: [propeller(0, -23, 11)] },
);

const anemometer = model(
  [
    ...around(3, [
      metal(rectangle(0, 9, 2.4, 16), 1, 1.2, STEEL),
      ...moved(-1, 17, 0, [
        metal(arc(0, 8, 0, Math.PI), 2, 5, RUST),
        metal(oval(0, 0, 2.6, 8), 4, 1, BONE),
        matte(oval(0, 0, 1.3, 6.4), 4, 0.5, SOOT),
      ]),
    ]),
    metal(oval(0, 0, 7.4), 3, 3, BONE),
    lamp(oval(0, 0, 4), 6, 4, EMBER),
  ],
  { fittings: [glow(0, 0, 12)] },
);

/** A round balloon with its instruments on a line. */
const sonde = model([
  metal(rectangle(0, 16, 0.9, 12), 0, 0.4, BONE),
  metal(polygon(0, 23, 5.6, 4), 0, 2, COPPER),
  lamp(oval(0, 23, 1.6), 2, 1.6, EMBER),
  metal(oval(0, 0, 14), 1, 14, BONE),
  ...around(4, [paint(arc(3, 13.8, 0, Math.PI / 4), RUST)]),
  metal(oval(0, 0, 3), 12, 2, IRON),
]);

/** A hammerhead, with a projector at each end. */
const anvil = model(
  mirrored([
    metal([4, -30, 24, -44, 27, -38, 12, -18], 0, 2, RUST),
    metal(symmetric([0, -26, 16, -20, 30, -6, 54, -4, 58, 8, 50, 18, 18, 20, 0, 27]), 1, 4, SLATE),
    metal([16, -12, 29, -2, 39, -1, 39, 14, 16, 16], 4, 1.4, BONE),
    paint([30, -2, 35, -1, 31, 15, 26, 15], RUST),
    ...seam(16, 6, 39, 7),
    ...engine(20, -14, 5, 5.4, 26, STEEL),
    metal(rounded([46, -22, 53, -8, 52, 24, 40, 24, 39, -8]), 5, 5, RUST),
    ...coil(46, 10, 8, 12, 4),
    metal(rectangle(46, 24, 6, 7, 1), 5, 2, IRON),
    metal(rounded(symmetric([0, -42, 7, -34, 13, 0, 11, 22, 0, 32])), 5, 9, STEEL),
    ...grille(0, -20, 8, 5, 2.4),
    metal(oval(0, 2, 8), 12, 1.6, IRON),
    lamp(oval(0, 2, 5), 13, 5, EMBER),
    lamp(symmetric([0, 19, 6, 16, 4, 22, 0, 25]), 11, 2.4, EMBER),
  ]),
  { fittings: [...bothSides(exhaust(20, -30, 1.3)), glow(0, 2, 16)] },
);

const envelope = moved(42, 0, 0, [
  ...mirrored([metal([2, -56, 12, -58, 26, -82, 24, -90, 2, -78], 2, 2, RUST)]),
  metal(rounded(symmetric([0, -92, 12, -70, 25, -24, 25, 36, 15, 66, 0, 74]), 3), 4, 23, CANVAS),
  paint(rounded(symmetric([0, 50, 23, 46, 13, 65, 0, 73]), 1), RUST),
  paint(rectangle(0, -42, 39, 7), RUST),
  ...times(5, (index) => seam(-22, -28 + index * 16, 0, -25 + index * 16, 22, -28 + index * 16)),
  ...mirrored(seam(3, -80, 13, -28, 14, 34, 4, 68)),
  metal(rectangle(0, -4, 3.4, 96, 1), 24, 1.7, COPPER),
  ...times(4, (index) => metal(oval(0, -46 + index * 28, 3.6), 25, 3, IRON)),
  metal(oval(0, -72, 1.8, 15), 18, 1.8, RUST),
  metal(symmetric([0, 68, 2.4, 69, 0, 92]), 8, 2, COPPER),
]);

/** The midboss. Its rods are parts, on outriggers. */
const conductor = model(
  mirrored([
    metal(strip(60, -22, 104, 22, 3.4), 0, 1.7, STEEL),
    metal(strip(60, 34, 104, 22, 3.4), 0, 1.7, STEEL),
    ...times(3, (index) =>
      metal(strip(70 + index * 9, -11 + index * 9, 66 + index * 11, 32 - index * 3, 1.6), 0, 0.8, SLATE),
    ),
    metal(oval(104, 22, 7), 1, 2, IRON),
    ...[-50, 42].map((y) => metal(rectangle(0, y, 70, 7), 1, 2, IRON)),
    metal(rounded(symmetric([0, -66, 9, -60, 15, -10, 13, 46, 0, 64])), 3, 7, SLATE),
    ...coil(0, -52, 9, 14, 8),
    lamp(symmetric([0, 44, 8, 40, 6, 49, 0, 55]), 9, 3, EMBER),
    ...envelope,
    metal(oval(0, 0, 27), 20, 3, IRON),
  ]).concat(
    around(20, [metal(rectangle(0, 20, 4, 11, 1), 23, 2, COPPER)]),
    metal(oval(0, 0, 13), 24, 2, STEEL),
    lamp(oval(0, 0, 9.4), 26, 9, EMBER),
  ),
  { fittings: [glow(0, 0, 34), ...bothSides(propeller(42, -91, 15))] },
);

const conductorRod = model(
  [
    ...around(6, [metal(symmetric([0, 8, 2.4, 9, 0, 25]), 1, 1.6, BONE)]),
    metal(oval(0, 0, 14), 2, 4, COPPER),
    ...around(12, seam(0, 8, 0, 14)),
    metal(oval(0, 0, 8), 4, 1.4, IRON),
    lamp(oval(0, 0, 5), 6, 5, EMBER),
  ],
  { fittings: [glow(0, 0, 15)] },
);

export const enemies: Sheet = {
  scud,
  sonde,
  arclight,
  linesman,
  rainmaker,
  anemometer,
  anvil,
  conductor,
  'conductor-rod': conductorRod,
};
