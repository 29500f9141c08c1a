/** The boss: a flying carrier. Its decks and chillers are parts, and the girders that held them show once they are gone. */
import { model, type Sheet, type Solid } from '../art';
import { barrel, bothSides, engine, exhaust, glow, grille } from '../kit';
import { arc, oval, polygon, rectangle, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, SLATE, SOOT, STEEL } from '../palette';
import { around, lamp, matte, metal, mirrored, moved, paint, scaled, seam, times } from '../solids';
import { iceMaker, POLAR_ORANGE } from './enemies';

const drone: Solid[] = mirrored([
  metal(symmetric([0, -4, 5, -8, 13, -6, 0, 12]), 0, 1.8, POLAR_ORANGE),
  paint(strip(8, -8, 6, 4, 1.6), BONE),
  metal(symmetric([0, -9, 2.8, -6, 2.4, 4, 0, 12]), 1.6, 2.2, BONE),
  lamp(oval(0, 1, 1.4, 2.2), 3.4, 2, EMBER),
]);

const girder = (y: number): Solid[] =>
  moved(0, y, 0, [
    ...times(3, (index) =>
      metal(strip(24 + index * 9, index % 2 ? 7 : -7, 33 + index * 9, index % 2 ? -7 : 7, 2), 0, 1, SLATE),
    ),
    metal(rectangle(38, -7, 34, 3.4), 1, 1.6, STEEL),
    metal(rectangle(35, 7, 28, 3.4), 1, 1.6, STEEL),
    lamp(oval(54, -7, 1.6, 2.2), 2, 4, 0xd8480e),
  ]);

const hull = model(
  [
    ...mirrored([
      ...girder(-44),
      ...girder(40),
      ...barrel(4, 76, 1, 3.4, 24),
      metal([16, -56, 38, -92, 40, -70, 28, -40], 2, 2.4, POLAR_ORANGE),
      metal(symmetric([0, -84, 20, -80, 30, -46, 38, -14, 38, 16, 28, 50, 12, 82, 0, 90]), 3, 7, SLATE),
      ...engine(12, -72, 7, 8, 44, STEEL),
      metal([17, 34, 28, 26, 23, 52, 12, 74, 10, 66], 8, 1.6, POLAR_ORANGE),
      metal(symmetric([0, 30, 15, 30, 9, 64, 0, 80]), 10, 3, BONE),
      ...seam(0, 60, 0, 78),
      lamp(symmetric([0, 51, 8.6, 44, 7.6, 50, 0, 58]), 12, 3, EMBER),
      ...grille(0, 37, 16, 3),
      metal(rectangle(0, -44, 30, 22, 5), 13, 2, BONE),
      lamp(rectangle(0, -37, 20, 2), 15, 3, EMBER),
      metal(oval(0, -47, 6), 16, 6, STEEL),
      metal(polygon(0, 0, 37, 6, Math.PI / 6), 9, 3, BONE),
      matte(polygon(0, 0, 31, 6, Math.PI / 6), 8, 0.6, SOOT),
      lamp(oval(0, 0, 19), 8, 50, 0xd8480e),
    ]),
    ...moved(0, 0, 10, scaled(1.12, iceMaker)),
  ],
  { fittings: [...bothSides(exhaust(12, -99, 2)), glow(0, 0, 40)] },
);

const deck = model(
  mirrored([
    metal(rectangle(0, 32, 78, 16, 4), 0, 2, IRON),
    ...times(2, (index) => metal(rectangle(0, -52 + index * 46, 68, 22, 5), 0, 2.4, POLAR_ORANGE)),
    ...engine(15, -88, 0, 7, 30, STEEL),
    metal(symmetric([0, -90, 24, -90, 30, -78, 30, 56, 20, 98, 0, 98]), 4, 2.4, BONE),
    matte(symmetric([0, -86, 22, -86, 26, -77, 26, 55, 17, 95, 0, 95]), 5, 0.4, IRON),
    paint(rectangle(0, 18, 23, 152), 0x2b303a),
    paint(rectangle(12, 16, 0.9, 146), BONE),
    ...times(7, (index) => paint(rectangle(0, -38 + index * 15, 1.4, 8), BONE)),
    ...times(3, (index) => paint(strip(0, 74 + index * 8, 10, 66 + index * 8, 3), POLAR_ORANGE)),
    ...times(6, (index) => lamp(oval(14.6, 12 + index * 15, 0.9), 6, 2, EMBER)),
    ...times(3, (index) => moved(19.4, -40 + index * 17, 6, scaled(0.5, drone))),
    lamp(rectangle(0, -57, 26, 6), 5, 9, EMBER),
    metal(rectangle(0, -72, 44, 27, 5), 9, 5, STEEL),
    paint(rectangle(0, -62.6, 38, 3), POLAR_ORANGE),
    ...grille(10, -75, 11, 4, 2.8),
  ]),
  { fittings: bothSides(exhaust(15, -107, 1.6)) },
);

const chiller = model(
  [
    metal(oval(0, 0, 25), 0, 2.6, STEEL),
    ...around(6, [paint(arc(19, 25, 0.3, 0.75), POLAR_ORANGE)]),
    matte(oval(0, 0, 19), -1, 0.5, SOOT),
    ...moved(0, 0, 2, scaled(0.9, iceMaker)),
  ],
  { fittings: [glow(0, 0, 18)] },
);

export const rookery: Sheet = {
  rookery: hull,
  'rookery-deck': deck,
  'rookery-chiller': chiller,
  'rookery-drone': model(drone, { fittings: [exhaust(0, -9, 0.8)] }),
};
