import { model, type Colour, type Model, type Sheet, type Solid } from '../art';
import { barrel, bothSides, engine, exhaust, fitting, glow, grille, rotor, socket } from '../kit';
import { arc, oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, PINK, RUST, SLATE, SMOKED_GLASS, SOOT, STEEL } from '../palette';
import { around, glass, lamp, matte, metal, mirrored, moved, paint, scaled, seam, times, turned } from '../solids';

export const ARC_LIGHT: Colour = 0xffe9bd;

const rocket: Solid[] = [
  metal(symmetric([0, -10, 6, -13, 5.4, -8, 0, -2]), 0, 1, RUST),
  metal(symmetric([0, -11, 2.7, -11, 2.7, 6, 0, 13]), 1, 2.7, 0xf2efe4),
  paint(symmetric([0, 5, 2.8, 5, 0, 13.4]), RUST),
];

/** Its nose is pink, since it is as much a bullet as a craft. */
const missile = model([...rocket, lamp(symmetric([0, 3, 3, 3, 2.6, 8, 0, 14]), 3, 3, PINK)], {
  fittings: [exhaust(0, -11, 1.1)],
});

/** Four broad wings, with an eye on each of the larger. */
const moth = model(
  mirrored([
    metal(strip(1, 9, 6, 17, 1), 0, 0.5, STEEL),
    metal(rounded([1, 0, 14, -7, 12, -19, 2, -10], 1), 0, 1.6, RUST),
    metal(rounded([1, 7, 21, 11, 18, -4, 1, -4], 1), 1.4, 2, BONE),
    paint(oval(13, 3.4, 3.8), RUST),
    paint(oval(13, 3.4, 1.7), SOOT),
    metal(oval(0, -1, 3.8, 13), 3, 3.6, SLATE),
    lamp(oval(0, 6, 2, 3.4), 5, 2, EMBER),
  ]),
  { fittings: [exhaust(0, -13, 0.8)] },
);

const flak = model(
  mirrored([
    ...barrel(2.4, 2, 1, 2, 16),
    metal(polygon(0, 0, 10, 6, Math.PI / 6), 2, 3, RUST),
    metal(rectangle(0, -1, 6, 11, 1.6), 5, 1.6, STEEL),
    lamp(oval(0, 1.6, 1.6), 6, 1.6, EMBER),
  ]),
);

/** A great lens in a cage. */
const lens: Solid[] = [
  ...around(4, turned(Math.PI / 4, [metal(rectangle(0, 14, 7, 7, 1.4), 0, 1.6, RUST)])),
  metal(oval(0, 0, 14), 2, 3, STEEL),
  lamp(oval(0, 0, 9.4), 4, 8, ARC_LIGHT),
  ...around(6, [metal(arc(8.4, 11.4, -0.3, 0.3), 6, 1, IRON)]),
];

const searchlight = model(lens, { fittings: [fitting('harbour-glare', 0, 0, { flicker: 0.04 })] });

const prowler = model(
  mirrored([
    metal(rectangle(0, -33, 17, 4, 1), 1, 1.2, RUST),
    metal(symmetric([0, -39, 1.6, -38, 4, -10, 0, -10]), 2, 2.4, STEEL),
    metal([4, -5, 21, -3, 21, 3, 4, 6], 1, 1.4, SLATE),
    metal(rectangle(16, 3, 6, 16, 2), 2.4, 3, RUST),
    metal(rounded(symmetric([0, -18, 8, -13, 10, 8, 5, 22, 0, 23])), 3, 7, STEEL),
    ...engine(5, -6, 7, 3, 13, IRON),
    glass(rounded(symmetric([0, 5, 5.4, 5, 4, 16, 0, 18])), 7, 3, SMOKED_GLASS),
    lamp(oval(0, 22, 4.6, 3.4), 6, 3, ARC_LIGHT),
  ]),
  { fittings: [rotor(0, -1, 31), fitting('harbour-glare', 0, 22, { scale: 0.6 })] },
);

const lorry = model(
  mirrored([
    ...times(4, (index) => matte(rectangle(9.6, -15 + index * 10, 4, 7, 1), 0, 1, SOOT)),
    metal(rectangle(0, -4, 19, 34, 1.6), 1, 1.4, SLATE),
    metal(rectangle(0, 17, 18, 12, 3), 3, 2.4, RUST),
    glass(rectangle(0, 19.4, 14, 3, 1), 5, 1, SMOKED_GLASS),
    lamp(oval(6, 23.4, 1.8, 1.2), 4, 1, ARC_LIGHT),
    ...moved(5, -5, 4, scaled(1.1, rocket)),
  ]),
);

/** A bat's wing, scalloped behind. */
const vampire = model(
  mirrored([
    ...moved(14, 7, -2, scaled(0.8, rocket)),
    metal(symmetric([0, -15, 8, -8, 15, -15, 22, -8, 33, -17, 30, -1, 12, 9, 0, 19]), 1, 3, SLATE),
    metal([12, 5, 28, -3, 33, -17, 30.6, 0, 12, 10], 3, 1.4, RUST),
    ...seam(8, -8, 8, 10),
    ...seam(22, -8, 19, 4),
    metal(symmetric([0, -13, 6, -6, 5, 9, 0, 18]), 4, 4.6, BONE),
    lamp(symmetric([0, 5, 4, 2, 3, 8, 0, 12]), 7, 2, EMBER),
  ]),
  { fittings: bothSides(exhaust(8, -8, 0.9)) },
);

const hydrofoil = model(
  mirrored([
    metal([0, 11, 18, 4, 19, 8, 0, 17], 0, 1.2, RUST),
    metal([0, -16, 15, -21, 15, -16, 0, -10], 0, 1.2, RUST),
    metal(symmetric([0, -22, 7, -22, 9, 0, 5, 17, 0, 27]), 1.4, 4, BONE),
    ...engine(3.6, -13, 4, 2.8, 13, SLATE),
    glass(symmetric([0, -1, 5.4, -2, 4, 6, 0, 9]), 4.6, 2, SMOKED_GLASS),
    lamp(oval(0, 15, 1.8), 4, 2, EMBER),
  ]),
  { fittings: [fitting('wake', 0, 26, { isBeneath: true })] },
);

const barge = model(
  mirrored([
    metal(rectangle(0, 0, 38, 80, 7), 0, 2, STEEL),
    matte(rectangle(0, 0, 31, 73, 5), 0.4, 0.4, IRON),
    ...times(4, (index) => paint(strip(1 + index * 4, 31, 3 + index * 4, 38, 2), RUST)),
    ...times(3, (index) => [metal(oval(8, -8 + index * 15, 7), 1, 2.4, RUST), ...socket(8, -8 + index * 15, 4, 4.6)]),
    metal(rectangle(0, -27, 24, 15, 3), 4, 2, BONE),
    lamp(rectangle(0, -22.6, 16, 2), 6, 1.4, EMBER),
    ...grille(0, -29, 12, 3),
  ]),
  { fittings: [fitting('wake', 0, 42, { isBeneath: true, scale: 1.5 })] },
);

/** A canopy of eight gores, with the charge showing through its vent. */
const lantern = (charge: Colour, size: number): Model =>
  model(
    [
      ...around(8, [metal(symmetric([0, 10, 1.6, 10, 0, 18]), 0, 1, RUST)]),
      metal(polygon(0, 0, 13.6, 8), 1, 10, STEEL),
      ...around(4, [paint(arc(0, 13, 0, Math.PI / 4), IRON)]),
      metal(oval(0, 0, 7), 8, 2, RUST),
      lamp(oval(0, 0, size), 9, size, charge),
    ],
    { fittings: [glow(0, 0, size * 3.4)] },
  );

/** The midboss: an airship with its nose to the right. Its lamps are parts, at the ends of the booms. */
const nightjar = model(
  [
    ...mirrored([
      metal(strip(44, 10, 78, 58, 4), 0, 2, SLATE),
      metal(strip(84, 10, 78, 58, 3), 0, 1.5, SLATE),
      ...socket(78, 58, 1, 8),
      ...barrel(4, 40, 0, 2.6, 16),
      ...engine(44, 30, 1, 6, 24, RUST),
      ...engine(44, -34, 1, 6, 22, RUST),
      metal(rectangle(0, 34, 52, 24, 8), 2, 4, SLATE),
      ...times(4, (index) => lamp(rectangle(3 + index * 5.6, 40, 3.4, 3), 5, 2, EMBER)),
    ]),
    ...turned(
      Math.PI / 2,
      mirrored([
        metal([8, -70, 38, -100, 40, -120, 4, -112], 4, 2.4, RUST),
        paint(strip(30, -90, 31, -119, 3.4), BONE),
        metal(rounded(symmetric([0, -124, 16, -96, 34, -36, 36, 50, 24, 100, 0, 114]), 3), 4, 33, STEEL),
        paint(rounded(symmetric([0, 88, 25, 84, 18, 102, 0, 114]), 1), RUST),
        paint(rectangle(0, -58, 56, 9), RUST),
        paint(rectangle(0, -49, 60, 2.4), BONE),
        ...times(9, (index) => seam(0, -86 + index * 20, 34 - (index < 3 ? 14 - index * 5 : 0), -88 + index * 20.4)),
        ...[0.4, 0.76].flatMap((share) =>
          seam(0, -120, 17 * share, -92, 32 * share, -36, 35 * share, 48, 23 * share, 94, 0, 110),
        ),
        metal(rectangle(0, 4, 7, 130, 2), 29, 1.4, IRON),
        metal(oval(0, -98, 2.2, 22), 24, 2, RUST),
        metal(polygon(0, 0, 14, 8, Math.PI / 8), 30, 2.6, IRON),
        lamp(oval(0, 0, 8), 32, 8, EMBER),
      ]),
    ),
  ],
  { fittings: [glow(0, 0, 24), ...bothSides(exhaust(44, -48, 1.2))] },
);

export const enemies: Sheet = {
  moth,
  watchpost: searchlight,
  'harbour-flak': flak,
  prowler,
  lantern: lantern(EMBER, 3.4),
  'lantern-lit': lantern(PINK, 7),
  'missile-lorry': lorry,
  'harbour-missile': missile,
  vampire,
  nightjar,
  'harbour-lamp': searchlight,
  'mortar-barge': barge,
  hydrofoil,
};
