/** The player's ships. Unlike all else, they face up the screen. */
import { model, painting, type Fitting, type Sheet } from '../art';
import { bell } from '../ink';
import { bothSides, fitting, grille } from '../kit';
import { oval, rectangle, rounded, strip, symmetric } from '../outlines';
import { COBALT, CYAN, IRON, PEARL, SLATE, STEEL, WHITE } from '../palette';
import { glass, lamp, metal, mirrored, paint, seam } from '../solids';

const CANOPY = 0x0f4a96;
const SILVER = 0xb4c0cf;

const jet = (x: number, y: number, scale: number): Fitting =>
  fitting('ship-flame', x, y, { scale, flicker: 0.2, isBeneath: true });

/** Scythe wings and a forked tail, like the bird. */
const swift = model(
  mirrored([
    metal(rectangle(13, -3, 1.5, 13), 0, 0.8, SLATE),
    metal([3, 12, 8, 13, 12.5, 26, 9.5, 24, 3, 18], 0.4, 1.2, PEARL),
    paint([9.6, 18, 14, 26, 9, 27, 7.4, 21], COBALT),
    metal([3, -11, 10, -6.5, 18, 0, 23, 8, 25, 17, 19.5, 10.5, 12, 8, 3, 11], 1, 2.2, PEARL),
    paint([16, -2.5, 24, 5, 26, 18, 16.5, 10], COBALT),
    paint(strip(14.2, -3.6, 14.7, 9.4, 1), COBALT),
    ...seam(7, 6.6, 12.4, 5, 19.6, 7.6),
    lamp(oval(23.4, 12, 0.7, 1.7), 2, 0.8, CYAN),
    metal([2, -20, 8.5, -13.5, 8.5, -11.5, 2, -13.5], 1.5, 0.9, COBALT),
    metal(rectangle(4.6, 17.5, 4.2, 5, 0.8), 1.6, 2, IRON),
    metal(rounded([2, -8, 7.6, -7, 8, 6, 7, 18, 2, 18]), 2, 2.8, SILVER),
    paint([4, -7, 8, -6, 8, -3.6, 4, -5], IRON),
    ...grille(5.3, 10, 2.6, 3, 1.5),
    metal(symmetric([0, -28, 1.7, -23, 3.5, -14, 4.2, -4, 3.4, 9, 1.6, 17, 0, 21]), 3.2, 3.8, PEARL),
    paint(symmetric([0, -29, 2.4, -23.5, 0, -22]), STEEL),
    paint(symmetric([0, 4, 1.1, 5, 0.7, 17, 0, 21]), COBALT),
    glass(rounded(symmetric([0, -20, 2.3, -14, 2.5, -6, 0, -4])), 5.6, 2.2, CANOPY),
  ]),
  { fittings: bothSides(jet(4.6, 19.5, 1)) },
);

/** The only part of the ship that can be hit. */
const hitbox = painting(16, 16, (ink, x, y) => {
  const distance = Math.hypot(x, y);
  ink.shine(0x40ffd8, bell(distance, 8) * 0.4);
  ink.fill(3.7 - distance, 0x04202f);
  ink.fill(2.6 - distance, 0x6dffe2);
  ink.fill(1.3 - distance, WHITE);
});

export const ships: Sheet = { swift, hitbox };
