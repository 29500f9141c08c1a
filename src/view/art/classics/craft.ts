/** The craft of the three shooters. Each fills the box that its game gives it. */
import { model, type Sheet } from '../art';
import { barrel, bothSides, engine, exhaust, fitting, glow, grille, propeller, rotor } from '../kit';
import { oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import {
  BONE,
  CANOPY,
  COBALT,
  CYAN,
  EMBER,
  IRON,
  PEARL,
  RUST,
  SILVER,
  SLATE,
  SMOKED_GLASS,
  SOOT,
  STEEL,
} from '../palette';
import { glass, lamp, matte, metal, mirrored, paint, seam, times } from '../solids';

/** A piston fighter with elliptical wings, 60 × 70. */
const warhawk = model(
  mirrored([
    ...[14, 18].map((x) => metal(rectangle(x, -17, 1.5, 12), 0, 0.8, SLATE)),
    metal(rounded(symmetric([0, 23, 11, 25, 15, 30, 11, 34, 0, 32])), 1, 1.8, PEARL),
    paint(rectangle(13, 30, 6, 12), COBALT),
    metal(rounded([0, -17, 14, -16, 27, -12, 32, -5, 25, 2, 12, 5, 4, 7, 0, 14]), 1.2, 3, PEARL),
    paint(rectangle(29, -5, 7, 24), COBALT),
    paint(oval(18, -6, 5), COBALT),
    paint(polygon(18, -6, 3.8, 3, Math.PI), PEARL),
    ...seam(6, 2, 14, 1, 25, -2),
    ...seam(11, -15, 11, 1.4),
    metal(rounded(symmetric([0, -32, 5, -32, 6.4, -20, 6, -2, 3.4, 18, 1.4, 33, 0, 35]), 1), 3, 5.6, SILVER),
    paint(rectangle(0, -28, 12, 7), COBALT),
    paint(rectangle(0, 17, 7.4, 3), COBALT),
    ...grille(4.4, -20, 2, 4, 1.7),
    metal(oval(0, -32, 2.8, 3.4), 5, 2.8, PEARL),
    metal(oval(0, 29, 0.9, 6), 6, 0.9, COBALT),
    glass(rounded(symmetric([0, -12, 3.4, -9, 3.4, 2, 0, 8])), 7.4, 3, CANOPY),
    paint(rectangle(0, -5, 6, 0.7), PEARL),
  ]),
  { fittings: [propeller(0, -33, 15)] },
);

/** A stubby monoplane, 40 × 30. */
const scout = model(
  mirrored([
    metal(rounded(symmetric([0, -15, 9.5, -15.5, 9.5, -10.5, 0, -9]), 1), 0.6, 1.4, RUST),
    metal(rounded([0, -4, 12, -3, 21, -1, 21, 7, 0, 9], 1), 1, 2.4, RUST),
    paint(rectangle(14.4, 2, 3, 14), BONE),
    ...seam(5, -1, 18, 0.6),
    metal(symmetric([0, -15, 1.4, -13, 4, -2, 4.8, 8, 4, 13, 0, 13.4]), 2.6, 4, STEEL),
    paint(rectangle(0, 10.6, 9.4, 4), IRON),
    metal(oval(0, 13.4, 1.8), 4, 1.8, BONE),
    lamp(oval(0, 1, 2.2, 4), 6, 2.4, EMBER),
  ]),
  { fittings: [propeller(0, 14.5, 11)] },
);

/** A heavy fighter with twin booms, 50 × 65. */
const raider = model(
  mirrored([
    ...barrel(2, 22, 0.5, 1.6, 10),
    metal(rounded(symmetric([0, -30, 19, -31, 19, -24, 0, -23]), 1), 1, 1.6, RUST),
    metal(rounded([0, -5, 14, -4, 26, -1, 26, 11, 0, 15], 1), 1.2, 2.8, STEEL),
    paint(rectangle(23, 5, 7, 20), RUST),
    ...seam(4, -1.4, 19.4, 0.6),
    metal(rounded([11.4, -32, 14.6, -32, 16, -6, 18, 10, 17, 26, 9, 26, 8, 10, 10, -6], 1), 3, 4, SLATE),
    paint(rectangle(13, 21, 9, 5), RUST),
    paint(rectangle(13, -15, 5, 2.6), BONE),
    ...grille(13, 7, 4, 4, 2),
    metal(oval(13, 26.4, 2, 2.6), 4, 2, BONE),
    metal(oval(13, -28, 1, 4.6), 6, 1, RUST),
    metal(oval(0, 9, 6, 19), 3.4, 5.4, BONE),
    glass(oval(0, 6, 3.4, 7), 8, 3, SMOKED_GLASS),
    lamp(oval(0, 20, 2.2, 3.2), 7, 2.4, EMBER),
  ]),
  { fittings: bothSides(propeller(13, 27.5, 11)) },
);

/** A wedge with twin fins and guns on its tips, 50 × 54. */
const thunderer = model(
  mirrored([
    metal([3, -14, 13, -7, 13, -4, 3, -6], 0.6, 1, COBALT),
    metal([3, -8, 24, 10, 24, 22, 14, 19, 3, 21], 1, 2.6, PEARL),
    paint([9, 3, 19, 11, 15, 11.4, 22, 19, 10, 10, 14, 9.6], COBALT),
    ...seam(11, 16, 22, 19.6),
    metal(rounded([23.4, -6, 25.4, 2, 25.4, 24, 21.4, 24, 21.4, 2], 1), 2.4, 1.8, COBALT),
    lamp(oval(23.4, 2, 0.8, 3), 4, 0.9, CYAN),
    metal(rectangle(6, 23.5, 6, 6, 1), 1.6, 2.6, IRON),
    metal(rounded([2, -4, 9.6, -3, 10, 22, 2, 22], 1), 2.4, 3.4, SILVER),
    paint(rectangle(6.6, -1, 6, 2.4), IRON),
    ...grille(6.4, 9, 3, 3, 1.8),
    metal([8, 13, 12.6, 23, 12.6, 27, 8, 22], 5, 0.8, COBALT),
    metal(symmetric([0, -27, 2.4, -21, 4.6, -8, 4, 8, 2, 19, 0, 22]), 3.6, 4, PEARL),
    paint(symmetric([0, -28, 2.8, -21, 0, -19]), COBALT),
    glass(rounded(symmetric([0, -17, 2.8, -11, 2.6, -1, 0, 2])), 6.6, 2.4, CANOPY),
  ]),
  { fittings: bothSides(fitting('ship-flame', 6, 26, { scale: 1.15, flicker: 0.2, isBeneath: true })) },
);

/** Wings like a beetle's jaws, 50 × 54. */
const bandit = model(
  mirrored([
    metal([3, -20, 15, -27, 17, -22, 6, -10], 0.4, 1.2, IRON),
    metal([3, -14, 16, -16, 25, -6, 25, 14, 19, 27, 18, 10, 11, 3, 3, 8], 1, 2.6, RUST),
    paint(strip(17, 8, 26, 2, 3), BONE),
    paint([17, 13, 26, 9, 19, 29], IRON),
    ...seam(14, -11, 20.6, -4.6, 21, 3),
    ...engine(9, -9, 2.4, 4, 22, SLATE),
    metal(symmetric([0, -22, 4, -19, 6, 0, 4, 15, 0, 25]), 3.4, 5, STEEL),
    ...grille(0, -10, 4.4, 4, 1.9),
    lamp(rounded(symmetric([0, 0, 3.4, 3, 2.4, 11, 0, 16])), 7, 3, EMBER),
  ]),
  { fittings: bothSides(exhaust(9, -22, 0.9)) },
);

/** A railway gun, 50 × 56. Its wheels stand 12 below its centre. */
const cannon = model(
  mirrored([
    ...[10, 19].map((x) => metal(rectangle(x, 12, 7, 32, 1), 0, 1.6, IRON)),
    metal(rectangle(0, 12, 50, 26, 4), 1.6, 2, SILVER),
    paint(rectangle(22, 12, 6, 27), COBALT),
    ...grille(15.6, 12, 4, 6, 2.4),
    lamp(oval(22, 12, 1, 4), 4, 1.1, CYAN),
    metal(oval(0, 10, 13.4), 3.6, 1.2, IRON),
    metal(rectangle(5.6, -7, 2.8, 16), 4.6, 1.4, STEEL),
    metal(rectangle(0, -11, 7, 30), 5.6, 3.5, SILVER),
    metal(rectangle(0, -24.5, 10.4, 7, 1.4), 5.6, 3.6, COBALT),
    lamp(rectangle(0, -11, 1.4, 14), 8.6, 1.2, CYAN),
    metal(symmetric([0, -2, 7, -2, 11.6, 5, 11.6, 17, 7, 23, 0, 23]), 6, 4.4, PEARL),
    paint([7.4, -3, 13, 5, 13, 17, 7.4, 24], COBALT),
    glass(oval(0, 11, 4), 10, 3.4, CANOPY),
  ]),
);

/** A bomb bay slung under four fans, 54 × 50. */
const invader = model(
  mirrored([
    ...barrel(0, 10, 0.5, 5, 15),
    ...[-15.5, 13].flatMap((y) => [
      metal(strip(0, -1, 17.5, y, 6), 1, 2, SLATE),
      metal(oval(17.5, y, 9.5), 2, 2, BONE),
      paint(strip(17.5, y, 27, y * 1.6, 4), RUST),
      matte(oval(17.5, y, 6.8), 1, 0.5, SOOT),
    ]),
    metal(polygon(0, -1, 15, 6), 3.4, 4.6, STEEL),
    ...times(2, (index) => paint(rectangle(0, index * 21 - 11.5, 9, 2), RUST)),
    metal(oval(0, -1, 7.6), 7.4, 1.2, IRON),
    lamp(oval(0, -1, 5.2), 8, 5, EMBER),
  ]),
  { fittings: [...bothSides(rotor(17.5, -15.5, 6.8)), ...bothSides(rotor(17.5, 13, 6.8)), glow(0, -1, 14)] },
);

export const craft: Sheet = { warhawk, scout, raider, thunderer, bandit, cannon, invader };
