/** The player's ships. Unlike all else, they face up the screen. */
import { model, painting, type Fitting, type Sheet } from '../art';
import { bell } from '../ink';
import { bothSides, fitting, grille } from '../kit';
import { oval, rectangle, rounded, strip, symmetric } from '../outlines';
import { CANOPY, COBALT, CYAN, IRON, PEARL, SILVER, SLATE, STEEL, WHITE } from '../palette';
import { glass, lamp, metal, mirrored, paint, seam } from '../solids';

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

/** A needle between two long rails, with its wings swept forward. */
const lance = model(
  mirrored([
    metal([3, 9, 9, 5, 20, -8, 22.5, -7, 19, 8, 10, 17, 3, 18], 0.6, 2, PEARL),
    paint([16, -5, 23, -10, 20, 8, 15.5, 12], COBALT),
    ...seam(9, 13, 14, 7.6, 16, 2),
    metal(rectangle(20.6, -6, 2.2, 17, 0.9), 2, 1.1, SILVER),
    lamp(oval(20.6, -14.6, 0.8, 1.6), 3, 0.8, CYAN),
    metal([3, 16, 7, 16, 10, 26, 7, 25], 1, 1, COBALT),
    metal([2, -31, 3.6, -29, 6.6, -10, 8, 8, 6.4, 15, 2, 15], 2, 2.2, SILVER),
    paint([5, -8, 8, -8, 9, 3, 5.6, 1], COBALT),
    ...grille(5.6, 9, 2.4, 3, 1.5),
    lamp(rectangle(0, -20, 1.6, 17), 1, 1.4, CYAN),
    metal(rectangle(0, 19, 7.4, 5, 1), 2, 3, IRON),
    metal(symmetric([0, -16, 2.6, -10, 4.2, 0, 4.2, 12, 2.6, 19, 0, 19.5]), 3.6, 3.8, PEARL),
    paint(symmetric([0, 7, 1.2, 8, 1.2, 19, 0, 19]), COBALT),
    glass(rounded(symmetric([0, -13, 2.2, -9, 2.3, -4, 0, -3])), 6, 2, CANOPY),
  ]),
  { fittings: [jet(0, 21, 1.45)] },
);

/** Broad wings hung with missiles, a long neck, and twin booms that trail like legs. */
const heron = model(
  mirrored([
    ...[15.5, 20].map((x) => metal(rectangle(x, -6 + x * 0.2, 2.2, 13, 1), 0, 1.1, STEEL)),
    metal(rectangle(0, 23, 19, 4.4, 1.2), 1, 1.4, COBALT),
    metal(rounded([2, -9, 14, -7.5, 28, -2, 28.5, 6, 22, 5, 14, 8, 2, 9], 1), 1.2, 2.4, PEARL),
    paint([22, -7, 30, -3, 30, 8, 20.4, 7], COBALT),
    ...seam(12, 4.6, 16, 3.4, 20.4, 2.6),
    lamp(oval(26.4, 1.6, 0.7, 1.7), 3, 0.8, CYAN),
    metal(rounded([8.6, -13, 11.6, -7, 11.4, 8, 9.8, 27, 7.4, 27, 5.8, 8, 5.6, -7]), 2.4, 2.6, SILVER),
    paint(rectangle(8.6, -8.4, 7, 2), COBALT),
    ...grille(8.6, 5, 2.6, 3, 1.5),
    metal(symmetric([0, -29, 1.3, -23, 2.8, -18, 2, -12, 4.4, -4, 3.6, 7, 0, 14]), 3.4, 3.4, PEARL),
    paint(symmetric([0, -30, 2, -24, 0, -22.6]), STEEL),
    paint(symmetric([0, 4, 1.4, 5, 1, 11, 0, 14]), COBALT),
    glass(rounded(symmetric([0, -21.5, 1.9, -18, 1.6, -12, 0, -10.5])), 5.4, 1.8, CANOPY),
  ]),
  { fittings: bothSides(jet(8.6, 25, 0.8)) },
);

/** Around a ship that cannot be hurt. */
const aura = painting(
  72,
  72,
  (ink, x, y) => {
    const inward = 32 - Math.hypot(x, y);
    ink.shine(CYAN, bell(inward, inward > 0 ? 16 : 3) * 0.3 + bell(inward, 1.4) * 0.5);
  },
  { detail: 0.7 },
);

/** The only part of the ship that can be hit. */
const hitbox = painting(16, 16, (ink, x, y) => {
  const distance = Math.hypot(x, y);
  ink.shine(0x40ffd8, bell(distance, 8) * 0.4);
  ink.fill(3.7 - distance, 0x04202f);
  ink.fill(2.6 - distance, 0x6dffe2);
  ink.fill(1.3 - distance, WHITE);
});

export const ships: Sheet = { swift, lance, heron, hitbox, aura };
