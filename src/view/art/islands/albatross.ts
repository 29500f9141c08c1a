/** The boss: a flying wing. Its tips and turrets are parts, and the hull shows the damage where they were. */
import { model, type Sheet, type Solid } from '../art';
import { barrel, bothSides, engine, exhaust, glow, grille, socket } from '../kit';
import { arc, oval, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SOOT, STEEL } from '../palette';
import { around, flipped, lamp, metal, mirrored, moved, paint, seam, times } from '../solids';

const wing: Solid[] = [
  ...times(3, (index) => metal(strip(94, -26 + index * 14, 108 - index * 3, -29 + index * 13, 2.4), 0, 1.2, IRON)),
  lamp(oval(101, -18, 1.6, 4), 0, 4, 0xd8480e),
  ...times(3, (index) => {
    const x = 30 + index * 23;
    const y = -42 + index * 2;
    return metal([x, y - 9, x + 21, y - 7, x + 21, y + 8, x, y + 8], 0, 1.2, index === 2 ? RUST : SLATE);
  }),
  metal([0, -42, 60, -39, 100, -36, 102, -10, 100, 17, 62, 38, 26, 53, 0, 56], 1, 4, IRON),
  metal([24, -37, 48, -36, 48, 34, 24, 44], 4, 1.6, STEEL),
  metal([49.6, -36, 73, -34, 73, 22, 61, 29.4, 49.6, 33.6], 4, 1.6, STEEL),
  metal([74.6, -34, 96, -32.4, 97.6, -10, 96, 9, 74.6, 21], 4, 1.6, STEEL),
  paint([84, -34, 92, -33, 93, -14, 85, -14], RUST),
  paint([80, -34, 82, -34, 83, -14, 81, -14], BONE),
  metal([25, 46, 62, 31.6, 98, 11, 100, 17, 62, 38.6, 26, 53.6], 3.4, 2.4, RUST),
  ...times(4, (index) => paint(strip(68 + index * 8, 26 - index * 4.5, 71 + index * 8, 35 - index * 4.5, 2.4), BONE)),
  ...seam(24, 4, 48, 0, 73, -6),
  ...grille(35, 22, 9, 6, 2.4),
  ...engine(38, -28, 5, 8, 50, STEEL),
  ...engine(63, -26, 5, 7, 42, STEEL),
  ...socket(54, 18, 5, 14),
  ...socket(88, 2, 5, 13),
];

const body: Solid[] = [
  metal([6, -52, 22, -84, 30, -88, 27, -66, 17, -40], 5, 2.4, RUST),
  paint(strip(18, -74, 30, -76, 2.4), BONE),
  ...barrel(7, 54, 4, 3.6, 24),
  metal(symmetric([0, -72, 9, -66, 22, -38, 29, -2, 26, 30, 14, 58, 0, 72]), 6, 11, SLATE),
  metal([15, -36, 20, -34, 26, -4, 21, -8], 11, 1.6, RUST),
  metal([22, 16, 25, 14, 23, 32, 14, 52, 13, 42], 11, 1.6, RUST),
  metal(symmetric([0, -64, 6, -60, 13, -36, 13, -24, 0, -28]), 14, 3, STEEL),
  ...grille(0, -44, 11, 7, 3),
  metal(symmetric([0, 26, 14, 20, 11, 44, 0, 63]), 14, 4, BONE),
  lamp(symmetric([0, 40, 8, 33, 7, 39, 0, 47]), 16.6, 2.8, EMBER),
  ...seam(0, 49, 0, 61),
  metal(oval(0, -2, 21), 14, 2.6, IRON),
];

const reactor: Solid[] = moved(0, -2, 0, [
  lamp(oval(0, 0, 16.4), 14, 30, 0xd8480e),
  ...around(8, [metal(arc(12.4, 18.6, -0.29, 0.29), 16, 1.6, STEEL)]),
  metal(oval(0, 0, 12), 15, 1.4, SOOT),
  lamp(oval(0, 0, 9.6), 16, 10, EMBER),
]);

const hull = model([...mirrored([...wing, ...body]), ...reactor], {
  fittings: [...bothSides(exhaust(38, -58, 1.9)), ...bothSides(exhaust(63, -51, 1.6)), glow(0, -2, 36)],
});

const rightTip: Solid[] = [
  ...barrel(6, 6, 0, 2.4, 22),
  metal([-20, -23, 6, -25, 24, -34, 27, -14, 14, 10, -20, 31], 1, 3.6, IRON),
  metal([-17, -19, -1, -20.6, -1, 12, -17, 22], 3.6, 1.5, STEEL),
  metal([0.6, -20.8, 7, -21.4, 21, -28.4, 23, -15, 11.4, 5, 0.6, 11], 3.6, 1.5, RUST),
  paint(strip(7, -21, 6, 8, 2.6), BONE),
  ...grille(-9, -6, 8, 5, 2.6),
  metal([-19, 24.6, 12, 6, 14, 10.4, -20, 31.4], 3.4, 2, RUST),
  metal(rounded([23, -48, 28, -30, 28, -4, 24, -10]), 5, 2.4, STEEL),
  lamp(oval(26, -9, 1.5, 3), 6, 1.6, EMBER),
];

const turret = model(
  mirrored([
    ...barrel(3, 4, 1, 2.8, 19),
    metal(rounded(symmetric([0, -12, 9, -11.6, 12, 2, 7, 11, 0, 11])), 2, 6.6, RUST),
    metal(rectangle(0, -1, 7, 17, 2), 7, 2, STEEL),
    ...grille(0, -5, 4, 3, 1.6),
    lamp(oval(0, 3.4, 2.2), 8, 2.2, EMBER),
  ]),
);

export const albatross: Sheet = {
  albatross: hull,
  'albatross-left-tip': model(flipped(rightTip)),
  'albatross-right-tip': model(rightTip),
  'albatross-turret': turret,
};
