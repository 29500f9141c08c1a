import { model, type Sheet } from '../art';
import { barrel, bothSides, engine, exhaust, fitting, glow, grille, propeller, rotor } from '../kit';
import { arc, oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, GOLD, IRON, RUST, SLATE, SMOKED_GLASS, SOOT, STEEL } from '../palette';
import { around, glass, lamp, matte, metal, mirrored, paint, seam, times } from '../solids';

const HAZARD = 0xe08a24;

/** A delta with clipped tips. */
const dart = model(
  mirrored([
    metal(rectangle(8, 5, 1.3, 11), 0, 0.7, SLATE),
    metal([2, 10, 8, 2, 17, -5, 18, -13, 11, -10.5, 2, -10], 0.6, 2, RUST),
    paint(strip(12.4, -12, 11.6, 0, 2), BONE),
    ...seam(4, -7.4, 11, -8),
    metal([16, -14.5, 18.6, -15.5, 18.6, -3, 16.6, 1], 1.6, 1.1, IRON),
    metal(rectangle(0, -13, 6, 5, 1), 2, 2.4, IRON),
    metal(symmetric([0, -12, 3.8, -11.5, 4.6, -2, 3, 9, 0, 18]), 2.6, 4, STEEL),
    ...grille(0, -7, 3.6, 3, 1.6),
    lamp(rounded(symmetric([0, -1, 2.4, 1, 1.8, 7, 0, 11])), 5, 2.2, EMBER),
  ]),
  { fittings: [exhaust(0, -15, 0.9)] },
);

/** Wings swept forward, and a sting. */
const hornet = model(
  mirrored([
    metal([2, -9, 11, -15, 12, -12, 3, -3], 0.4, 1, IRON),
    metal([2, -5, 9, -4, 15, 3, 16.5, 14, 11, 5, 2, 3], 1, 1.6, HAZARD),
    paint([11, -2, 18, 4, 18, 15, 10.5, 6], IRON),
    metal(symmetric([0, 8, 1.3, 9, 0, 21]), 2, 1.2, BONE),
    metal(oval(0, -8, 5, 8.5), 2, 5, HAZARD),
    ...times(3, (index) => paint(rectangle(0, -12.4 + index * 3.8, 7.2 + Math.min(index, 1) * 2.4, 1.7), SOOT)),
    metal(rounded(symmetric([0, -3, 4.6, -1, 4.4, 8, 0, 13])), 3, 3.6, IRON),
    lamp(oval(1.9, 6.4, 1.3, 2.4), 5, 1.4, EMBER),
  ]),
  { fittings: [exhaust(0, -16, 0.8)] },
);

/** A squat hull slung between two ducted fans. */
const gunship = model(
  mirrored([
    metal([2, -14, 4, -25, 13, -28, 13, -23, 6, -13], 0.5, 1.2, RUST),
    ...barrel(4, 10, 0.5, 2.2, 15),
    metal([6, -9, 22, -7, 22, 5, 6, 9], 1, 1.6, SLATE),
    metal(oval(22, -1, 12), 2, 2.2, RUST),
    paint(strip(22, -1, 31, 8, 3), BONE),
    matte(oval(22, -1, 8.8), 1, 0.5, SOOT),
    metal(strip(13.4, -1, 30.6, -1, 1.4), 1.4, 0.7, IRON),
    metal(symmetric([0, -22, 4, -21, 9, -10, 10.5, 6, 6.5, 16, 0, 18]), 3, 5, STEEL),
    ...seam(0, -3, 9.4, -3),
    metal(rectangle(4, -9, 4.6, 11, 1.2), 6.4, 2.2, IRON),
    ...grille(4, -9, 2.6, 4, 1.8),
    paint(rectangle(0, 0.4, 18, 2.2), RUST),
    lamp(symmetric([0, 6, 5.4, 4.4, 4.2, 11, 0, 13.4]), 6.6, 3.4, EMBER),
    paint(rectangle(0, 9, 0.7, 9), SOOT),
  ]),
  { fittings: bothSides(rotor(22, -1, 8.6)) },
);

/** A flying boat: a long straight wing over a deep hull. */
const pelican = model(
  mirrored([
    metal(rounded(symmetric([0, -38, 3.6, -34, 6, -16, 10.5, 2, 9.5, 24, 0, 36])), 0, 7, BONE),
    paint(symmetric([0, 24, 7.6, 22, 4, 31, 0, 34]), RUST),
    glass(symmetric([0, 17, 5.4, 15, 5, 19.4, 0, 22]), 5, 1.6, SMOKED_GLASS),
    metal(symmetric([0, -35, 16, -34, 17, -28, 0, -25]), 4, 1.8, STEEL),
    metal(oval(16, -30.5, 1.6, 6.5), 5.4, 1.5, RUST),
    metal(oval(38, 2, 2.8, 10), 2, 2.6, SLATE),
    metal(symmetric([0, -10, 26, -9, 46, -5, 49, -1, 47, 4, 26, 8, 0, 9]), 6, 3, STEEL),
    paint([39, -8, 50, -5, 50, 5, 39, 7], RUST),
    paint(rectangle(35.6, 0, 2.4, 14), BONE),
    ...seam(8, -5.6, 26, -5, 39, -2.8),
    ...seam(26, -9, 26, 8),
    metal(rounded([14, -8, 18, -12, 22, -8, 22.6, 16, 13.4, 16]), 8, 4, IRON),
    paint(rectangle(18, 10.6, 8, 3), RUST),
    metal(oval(18, 16, 1.8, 2.6), 8, 1.8, BONE),
    metal(rectangle(0, -1, 11, 15, 3), 8.4, 1.6, SLATE),
    lamp(oval(0, -1, 3.2), 9.4, 3.4, EMBER),
  ]),
  { fittings: [...bothSides(propeller(18, 17, 10)), glow(0, -1, 10)] },
);

const battery = model(
  mirrored([
    ...barrel(3, 4, 1.5, 2.6, 18),
    metal(symmetric([0, -11, 6, -11, 10, -5, 10, 4, 6, 9, 0, 9]), 2, 3.4, STEEL),
    paint([5, -12, 11, -6, 11, 5, 5, 10], RUST),
    metal(oval(0, -4, 3.2), 4.8, 1, IRON),
    lamp(rectangle(0, 4, 5.6, 2), 4.8, 1.2, EMBER),
  ]),
);

const deckGun = model([
  ...barrel(0, 2, 1, 2.2, 11),
  metal(rounded(symmetric([0, -7, 6.6, -6, 6, 5, 0, 7])), 2, 4, RUST),
  lamp(oval(0, -0.6, 1.8), 5, 2, EMBER),
]);

const cutter = model(
  mirrored([
    metal(symmetric([0, -28, 8, -28, 11, -20, 11.4, 6, 7.6, 21, 0, 33]), 0, 1.6, STEEL),
    matte(symmetric([0, -26, 6.6, -26, 9, -19.6, 9.4, 6, 6, 20, 0, 29]), 0.4, 0.3, 0x4d5358),
    paint(symmetric([0, 22, 5, 20.4, 3.8, 24, 0, 29]), RUST),
    metal(rectangle(5.4, -20, 2.8, 9, 0.8), 1, 1.4, RUST),
    metal(oval(0, 12, 6.6), 0.8, 0.8, IRON),
    metal(rectangle(0, -6, 13, 18, 2.6), 2.6, 1.4, BONE),
    glass(symmetric([0, -0.6, 5, -1.4, 4, 1.4, 0, 2]), 3.8, 0.8, SMOKED_GLASS),
    metal(oval(0, -9.6, 3, 3.8), 5.6, 1.2, RUST),
    matte(oval(0, -9.6, 1.6, 2.4), 5, 0.4, SOOT),
    metal(rectangle(0, -3.6, 9, 0.9), 6.5, 0.4, STEEL),
  ]),
  { fittings: [fitting('wake', 0, 32, { isBeneath: true })] },
);

/** Three claws around the generator of its shield. */
const warden = model(
  [
    ...around(3, [
      metal(symmetric([0, 4, 3.4, 5, 2.6, 15, 0, 16]), 1, 1.4, IRON),
      metal(arc(13, 18.5, -0.68, 0.68), 2, 2.2, STEEL),
      paint(arc(13, 18.5, 0.38, 0.7), RUST),
      paint(arc(13, 18.5, -0.7, -0.38), RUST),
      lamp(oval(0, 15.8, 2), 4, 2, EMBER),
    ]),
    metal(polygon(0, 0, 9.6, 6, Math.PI / 6), 3, 2.4, SLATE),
    lamp(oval(0, 0, 4.8), 5, 4.6, EMBER),
  ],
  { fittings: [glow(0, 0, 13)] },
);

const balloon = model(
  mirrored([
    matte([0, -8, 6, -8, 13, -17, 11, -22, 0, -15], 0, 1.6, RUST),
    metal(rounded(symmetric([0, -21, 8, -11, 13.6, 4, 9.6, 17, 0, 19])), 1, 12, BONE),
    paint(rectangle(0, 4, 24, 4.6), RUST),
    ...seam(0, 18, 5.4, 12, 6.8, 3, 4.6, -9, 1, -18),
    matte(oval(0, -15, 1.2, 7), 7, 1.2, RUST),
    lamp(oval(0, 4, 2), 10, 2, EMBER),
  ]),
);

/** A gold crate under a rotor: plainly worth shooting. */
const courier = model(
  mirrored([
    metal(rectangle(0, -19, 2.6, 18), 3, 1.3, STEEL),
    metal(symmetric([0, -29, 7, -28, 7, -25, 0, -24]), 4, 1, GOLD),
    metal(rectangle(11, 0, 12, 21, 1.6), 0, 1.6, GOLD),
    ...times(2, (index) => paint(rectangle(11, -5 + index * 10, 12, 1.6), 0x6b4608)),
    metal(rectangle(0, 0, 30, 3), 2.6, 1, IRON),
    metal(rounded(symmetric([0, -16, 6, -10, 7.6, 10, 0, 19])), 3.4, 6, BONE),
    glass(rounded(symmetric([0, 6, 5, 6, 4, 13, 0, 16.4])), 6, 3, SMOKED_GLASS),
  ]),
  { fittings: [rotor(0, -1, 23)] },
);

/** The midboss: a tilt-rotor. Its pods are parts. */
const cormorant = model(
  mirrored([
    ...barrel(3.4, 40, 0, 2.8, 20),
    metal(symmetric([0, -62, 25, -66, 27, -55, 0, -48]), 3, 2.4, STEEL),
    ...seam(5, -58, 24, -62),
    metal(oval(26, -60, 2.6, 11), 5, 2.4, RUST),
    metal(rounded([12, -22, 25, -16, 26, 22, 12, 32]), 0, 5, RUST),
    ...grille(21.4, 16, 4, 4),
    metal(rounded(symmetric([0, -62, 7, -56, 15, -30, 20, 4, 18, 36, 8, 52, 0, 54])), 2, 12, STEEL),
    ...seam(0, -44, 9, -44),
    ...seam(0, 21, 18, 21),
    paint(rectangle(0, -36, 23, 4), RUST),
    paint(rectangle(0, -31.6, 25, 1.6), BONE),
    lamp(symmetric([0, 33, 11, 28, 9.6, 38, 0, 45]), 9, 6, EMBER),
    paint(strip(4, 29, 3.4, 44, 1.1), SOOT),
    metal(rectangle(40, 9, 3.4, 14, 1), 6, 1.7, BONE),
    metal(rectangle(46, 8, 3.4, 14, 1), 6, 1.7, BONE),
    metal(symmetric([0, -19, 30, -16, 60, -12, 60, 3, 30, 7, 0, 11]), 10, 3.4, SLATE),
    metal([22, -13.6, 52, -10, 52, 1, 22, 5], 12.4, 1, STEEL),
    paint([38, -13, 45, -12, 41, 4, 34, 5], RUST),
    metal(rectangle(63, -4, 9, 7), 9, 2, IRON),
    lamp(oval(66, -4, 1.6, 2.4), 10, 3, 0xd8480e),
    ...engine(12, -16, 12, 4.6, 26, STEEL),
    metal(polygon(0, -2, 9, 8, Math.PI / 8), 14, 2, IRON),
    lamp(oval(0, -2, 5.2), 15, 5, EMBER),
  ]),
  { fittings: [...bothSides(exhaust(12, -32, 1.2)), glow(0, -2, 17)] },
);

const cormorantPod = model(
  [
    ...barrel(0, 14, 0, 3, 13),
    metal(rounded(symmetric([0, -26, 9, -18, 14, 0, 12, 18, 0, 23])), 1, 10, STEEL),
    paint(symmetric([0, 12, 12, 9, 9, 19, 0, 23]), RUST),
    ...grille(0, -15, 9, 3),
    metal(oval(0, 0, 8), 8, 2, IRON),
  ],
  { fittings: [rotor(0, 0, 36)] },
);

export const enemies: Sheet = {
  dart,
  courier,
  pelican,
  balloon,
  hornet,
  gunship,
  battery,
  cutter,
  'deck-gun': deckGun,
  warden,
  cormorant,
  'cormorant-pod': cormorantPod,
};
