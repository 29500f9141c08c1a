/** The boss: an armoured train, heading up the screen. Its cars and their guns are parts. */
import { model, type Model, type Sheet, type Solid } from '../art';
import { barrel, bothSides, engine, fitting, glow, grille, socket } from '../kit';
import { arc, oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, RUST, SLATE, SOOT, STEEL } from '../palette';
import { lamp, matte, metal, mirrored, moved, paint, seam, times } from '../solids';
import { DRAB } from './enemies';

/** Plates hung over the wheels, one behind another from `y`. */
const skirts = (y: number, count: number): Solid[] =>
  times(count, (index) =>
    moved(41, y + index * 23, 0, [
      metal([-6, -11, 3, -11, 7, -7, 7, 7, 3, 11, -6, 11], 2, 3, index % 2 ? RUST : STEEL),
      ...grille(2, 0, 3, 3, 5),
    ]),
  );

const chevrons = (y: number): Solid[] =>
  times(5, (index) => paint(strip(2 + index * 7, y + 2.4, 6 + index * 7, y - 2.4, 2.6), BONE));

const car = (fitments: Solid[]): Model =>
  model(
    mirrored([
      metal(rectangle(0, -64, 12, 16), 0, 3, SLATE),
      metal(rectangle(22, 0, 7, 130, 1), 0, 3, STEEL),
      ...skirts(-46, 5),
      metal(rectangle(0, 0, 78, 120, 6), 3, 3, IRON),
      metal(rectangle(0, 0, 70, 102, 4), 5, 1.6, DRAB),
      ...chevrons(55),
      ...chevrons(-55),
      ...seam(0, 0, 35, 0),
      ...fitments,
    ]),
  );

const van = car([
  metal(symmetric([0, -48, 20, -48, 29, -36, 29, -6, 14, 8, 0, 8]), 7, 5, STEEL),
  ...grille(19, -24, 7, 7, 3),
  metal(polygon(0, -22, 13, 8, Math.PI / 8), 11, 3, BONE),
  lamp(rectangle(0, -15, 12, 2.6), 13, 2, EMBER),
  metal(rectangle(0, 32, 9, 42, 2), 7, 3, SLATE),
  ...socket(25, 32, 7, 16),
  lamp(oval(30, 59, 3), 6, 3, EMBER),
]);

const battery = car([
  metal(rectangle(0, 0, 15, 96, 3), 7, 3, SLATE),
  ...times(9, (index) => metal(rectangle(0, index * 10 - 40, 11, 5, 2), 9, 2.4, index % 4 ? BONE : RUST)),
  ...socket(25, -28, 7, 15),
  ...socket(25, 28, 7, 15),
]);

const carriage = car([
  ...times(4, (index) => metal(rectangle(9 + index * 7, 40, 5, 17, 2), 7, 2.4, index % 2 ? RUST : BONE)),
  ...moved(0, -8, 0, [
    metal(oval(0, 0, 38), 7, 2, SLATE),
    ...times(9, (index) => paint(arc(33, 37, index * 0.35 + 0.08, index * 0.35 + 0.22), SOOT)),
  ]),
  ...socket(0, -8, 8, 28),
]);

const locomotive = model(
  mirrored([
    metal(rectangle(22, 84, 7, 12, 1), 0, 3, STEEL),
    metal(symmetric([0, -112, 46, -78, 46, -66, 0, -66]), 0, 4, RUST),
    ...times(5, (index) => paint(strip(4 + index * 9, -105 + index * 6.6, 3 + index * 8, -72, 2.6), BONE)),
    ...skirts(-52, 6),
    metal(rectangle(0, 4, 78, 160, 10), 3, 3, IRON),
    ...engine(29, -42, 5, 8, 44, DRAB),
    ...times(2, (index) => metal(rectangle(28 + index * 6, 14, 3, 64), 6, 1.5, index ? STEEL : BONE)),
    metal(rounded(symmetric([0, -94, 20, -84, 24, -50, 24, 60, 0, 60])), 6, 20, SLATE),
    ...times(4, (index) => paint(rectangle(0, index * 26 - 62, 45, 2.4), index ? BONE : RUST)),
    lamp(oval(0, -82, 5, 3.6), 16, 3, EMBER),
    metal(oval(0, -50, 13), 22, 3, IRON),
    matte(oval(0, -50, 8.6), 21, 1, SOOT),
    lamp(oval(0, -50, 5), 21, 9, EMBER),
    metal(oval(0, -22, 8), 21, 8, BONE),
    metal(symmetric([0, 36, 30, 36, 39, 46, 39, 74, 30, 82, 0, 82]), 14, 5, DRAB),
    paint(rectangle(30, 59, 5, 42), RUST),
    ...grille(0, 60, 30, 7, 3.6),
    lamp(rectangle(13, 78, 14, 2.6), 17, 2, EMBER),
    metal(oval(0, 12, 18), 21, 2, IRON),
    lamp(oval(0, 12, 14), 22, 15, EMBER),
    ...times(5, (index) => metal(rectangle(0, index * 5.6 + 0.8, 30 - (index - 2) ** 2 * 2.6, 1.6), 25, 0.8, IRON)),
  ]),
  {
    fittings: [
      glow(0, 12, 34),
      glow(0, -50, 18),
      ...bothSides(fitting('enemy-flame', 46, 76, { angle: 0.3, scale: 1.4, flicker: 0.4, isBeneath: true })),
    ],
  },
);

const turret = model(
  mirrored([
    ...barrel(4.6, 6, 1, 3.4, 22),
    metal(polygon(0, 0, 16, 8, Math.PI / 8), 2, 5, BONE),
    paint(rectangle(0, -9, 24, 4), RUST),
    lamp(oval(0, 1, 4.6), 6, 4, EMBER),
  ]),
);

const rack = model(
  mirrored([
    ...times(2, (index) => metal(oval(3.4 + index * 7, 12, 2.8, 8), 1, 2.8, RUST)),
    metal(rectangle(0, -1, 29, 24, 3), 3, 3, BONE),
    ...seam(7, -12, 7, 10),
    lamp(rectangle(0, -1, 7, 12, 2), 6, 3.4, EMBER),
  ]),
);

const cannon = model(
  mirrored([
    metal(rectangle(0, 46, 14, 72), 3, 7, STEEL),
    paint(rectangle(0, 54, 14, 5), RUST),
    metal(rectangle(0, 76, 21, 17, 3), 4, 7, BONE),
    ...grille(6, 76, 6, 3, 4),
    metal(rectangle(11, 24, 6, 30, 2), 3, 3, STEEL),
    metal(symmetric([0, -32, 18, -32, 29, -14, 29, 8, 16, 24, 0, 24]), 6, 7, BONE),
    paint([20, -28, 29, -14, 29, 8, 20, 19], RUST),
    ...grille(0, -23, 20, 3, 3),
    metal(oval(0, 0, 13), 11, 2, IRON),
    lamp(oval(0, 0, 9), 12, 9, EMBER),
  ]),
  { fittings: [glow(0, 0, 22)] },
);

const outrider = model(
  mirrored([
    ...barrel(4, 18, 1, 2.6, 14),
    ...times(3, (index) => metal(rectangle(13, index * 15 - 14, 8, 13, 2.4), 0, 2, index % 2 ? RUST : STEEL)),
    metal(symmetric([0, -36, 8, -32, 12, -20, 12, 20, 8, 26, 0, 26]), 2, 3, IRON),
    metal(rectangle(0, -14, 17, 30, 5), 4, 7, DRAB),
    ...grille(0, -14, 9, 5, 3),
    metal(polygon(0, 9, 11, 8, Math.PI / 8), 7, 4, BONE),
    lamp(oval(0, 9, 4), 9, 4, EMBER),
  ]),
);

export const juggernaut: Sheet = {
  juggernaut: locomotive,
  'juggernaut-van': van,
  'juggernaut-battery': battery,
  'juggernaut-carriage': carriage,
  'juggernaut-turret': turret,
  'juggernaut-rack': rack,
  'juggernaut-cannon': cannon,
  'juggernaut-outrider': outrider,
};
