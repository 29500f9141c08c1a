/** The canyon's craft wear grey and drab, which stand out from red rock. */
import { model, type Colour, type Model, type Sheet, type Solid } from '../art';
import { barrel, bothSides, exhaust, fitting, grille, propeller, rotor } from '../kit';
import { oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SMOKED_GLASS, SOOT, STEEL } from '../palette';
import { around, glass, lamp, matte, metal, mirrored, moved, paint, seam, times, turned } from '../solids';

export const DRAB: Colour = 0x7f9078;

const kestrel = model(
  mirrored([
    metal(rectangle(0, -15, 19, 4, 1), 0, 1.2, RUST),
    metal(symmetric([0, -3, 17, -1, 19, 2, 17, 5, 0, 7]), 1, 1.8, BONE),
    paint(rectangle(15, 2, 3.4, 8), RUST),
    metal(rounded([7, -22, 9, -22, 11, 6, 8, 15, 5, 6]), 2, 2.4, STEEL),
    metal(oval(0, 4, 3.6, 10), 3, 3.4, SLATE),
    lamp(oval(0, 6, 1.8, 3.6), 5, 2, EMBER),
  ]),
  { fittings: bothSides(propeller(8, 13, 7)) },
);

/** Wings like a scythe, and a long beak. */
const caracara = model(
  mirrored([
    metal([2, 8, 9, 13, 9, 10, 2, 2], 0, 1, RUST),
    metal([2, 1, 11, -1, 18, -9, 20, -22, 13, -12, 2, -10], 1, 2, IRON),
    paint([2, 1, 11, -1, 18, -9, 20, -22, 16, -10, 10, -4, 2, -3], BONE),
    metal(symmetric([0, -16, 4.6, -15, 4.6, 0, 2, 12, 0, 23]), 3, 3.6, STEEL),
    ...grille(0, -9, 4, 3),
    lamp(oval(0, 4, 1.8, 4.6), 5, 2, EMBER),
  ]),
  { fittings: bothSides(exhaust(2.4, -16, 1)) },
);

const duster = model(
  mirrored([
    metal(rectangle(0, -18, 3, 22), 1, 1.5, STEEL),
    metal(symmetric([0, -26, 11, -31, 11, -26, 0, -21]), 2, 1.2, RUST),
    metal(rectangle(0, -3, 54, 2.4), 0, 1.2, STEEL),
    ...times(3, (index) => lamp(oval(14 + index * 6, -5, 1.3), 1, 2, EMBER)),
    metal(rectangle(10, 1, 8, 20, 3), 2, 4, RUST),
    paint(rectangle(10, 4, 8, 2), BONE),
    metal(rounded(symmetric([0, -14, 7, -8, 8, 12, 0, 22])), 3, 6, DRAB),
    glass(oval(0, 11, 4, 5), 7, 3, SMOKED_GLASS),
  ]),
  { fittings: [rotor(0, 0, 27)] },
);

const dusty = { fittings: [fitting('canyon-dust', 0, -30, { flicker: 0.06, isBeneath: true })] };

const truck = (load: Solid[]): Model =>
  model(
    mirrored([
      ...[-13, -6, 12].map((y) => matte(rectangle(8.6, y, 4, 6, 1), 0, 1, SOOT)),
      metal(rectangle(0, 15, 11, 9, 2), 1, 2, DRAB),
      lamp(oval(4.6, 19, 1.3), 2, 1.2, EMBER),
      metal(rectangle(0, 9, 16, 8, 1.6), 3, 1.6, BONE),
      glass(rectangle(0, 11.6, 12, 2), 4, 1, SMOKED_GLASS),
      ...load,
    ]),
    dusty,
  );

const hauler = truck([
  matte(rectangle(0, -7, 17, 23, 1), 3, 4, DRAB),
  ...times(4, (index) => paint(rectangle(0, -15 + index * 5.4, 17, 0.8), IRON)),
]);

const bowser = truck([
  metal(rectangle(0, -8, 16, 26, 5), 2, 8, BONE),
  ...times(2, (index) => paint(rectangle(0, -15 + index * 14, 16, 3.4), RUST)),
  metal(oval(0, -8, 2.6), 8, 1, IRON),
]);

const gila = model(
  mirrored([
    matte(rectangle(12, 0, 7, 39, 2), 0, 1.4, SLATE),
    ...grille(12, 0, 7, 13, 3),
    metal(symmetric([0, -17, 11, -17, 12, 9, 8, 18, 0, 18]), 2, 2.4, DRAB),
    ...grille(0, -13, 12, 3),
    paint(strip(0, 16, 9, 11, 2), BONE),
  ]),
  dusty,
);

const gilaTurret = model([
  ...barrel(0, 4, 1, 3, 20),
  metal(symmetric([0, -10, 6, -10, 9, -1, 5, 8, 0, 8]), 2, 3, BONE),
  paint(rectangle(0, -7, 14, 2.6), RUST),
  lamp(oval(0, 0, 2.4), 5, 2.4, EMBER),
]);

const pillbox = model([
  ...times(3, (index) => turned((index - 1) * 0.6, barrel(0, 8, 0, 2.6, 13))),
  metal(polygon(0, 0, 15, 6, Math.PI / 6), 1, 5, STEEL),
  ...around(6, seam(3.5, 6, 7.5, 13)),
  metal(oval(0, 0, 7), 5, 3, RUST),
  lamp(oval(0, 0, 3), 7, 3, EMBER),
]);

const mortar = model(
  mirrored([
    metal(strip(4, -2, 13, -13, 4), 0, 1.4, RUST),
    metal(rectangle(0, 0, 24, 10, 2), 1, 1.6, DRAB),
    metal(rectangle(0, 0, 14, 22, 4), 3, 7, BONE),
    metal(oval(0, 9, 8.4, 7), 8, 2, STEEL),
    matte(oval(0, 9.6, 5.4, 4.4), 7, 0.5, SOOT),
    lamp(oval(0, 9, 2.6, 2), 7, 3, EMBER),
  ]),
);

const wagon = (load: Solid[]): Model =>
  model(
    mirrored([metal(rectangle(0, 0, 3, 51), 0, 1, IRON), metal(rectangle(0, 0, 22, 45, 1.6), 1, 1, SLATE), ...load]),
  );

const shunter = wagon([
  ...times(3, (index) => paint(strip(index * 4, 22, index * 4 + 3, 17, 1.8), BONE)),
  metal(rectangle(0, 3, 14, 30, 3), 2, 5, RUST),
  ...times(2, (index) => [metal(oval(0, index * 9, 3.6), 6, 1, IRON), matte(oval(0, index * 9, 2), 6, 1, SOOT)]),
  metal(rectangle(0, -14, 21, 13, 2), 6, 3, BONE),
  lamp(oval(0, 18, 2.4), 5, 2, EMBER),
]);

const oreWagon = wagon([
  metal(rectangle(0, 0, 20, 42, 1), 3, 1, STEEL),
  matte(rectangle(0, 0, 16, 38), 2, 0.5, SOOT),
  ...times(7, (index) =>
    metal(polygon(2 + (index % 2) * 2, index * 5 - 15, 4, 5, index), 3, 3, index % 3 ? IRON : 0x8d7440),
  ),
]);

const gunWagon = wagon([
  ...times(3, (index) => moved(4, index * 12 - 12, 0, turned(Math.PI / 2, barrel(0, 0, 2, 2.8, 14)))),
  metal(rectangle(0, 0, 17, 40, 4), 3, 4, DRAB),
  ...times(2, (index) => paint(rectangle(0, index * 24 - 12, 17, 3), BONE)),
  lamp(rectangle(0, 0, 4, 11, 1), 6, 2.4, EMBER),
]);

export const enemies: Sheet = {
  kestrel,
  caracara,
  duster,
  hauler,
  bowser,
  gila,
  'gila-turret': gilaTurret,
  pillbox,
  mortar,
  shunter,
  'ore-wagon': oreWagon,
  'gun-wagon': gunWagon,
};
