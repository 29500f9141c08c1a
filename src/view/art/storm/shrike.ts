/** The boss: a scarlet fighter whose wings swing, with its wingmen and drones. */
import { model, type Colour, type Model, type Sheet, type Solid } from '../art';
import { barrel, bothSides, engine, exhaust, glow, grille } from '../kit';
import { oval, rounded, strip, symmetric } from '../outlines';
import { BONE, EMBER, IRON, SLATE, SOOT, STEEL, WHITE } from '../palette';
import { lamp, metal, mirrored, moved, paint, scaled, seam, turned } from '../solids';

const SCARLET: Colour = 0xe03a20;

/** From its pivot. It is swept forward, and bears a bolt of lightning. */
const wing = (colour: Colour, trim: Colour): Solid[] => [
  ...barrel(17, 4, 0, 1.8, 15),
  metal([-4, -15, 12, -10, 29, 2, 33, 19, 24, 10, -4, 7], 1, 2.4, colour),
  paint([2, -7, 15, -4, 14, 0, 28, 7, 10, 3, 11, -1, 2, -2], trim),
  ...seam(0, -11, 12, -7, 26, 2),
  metal([29.6, -8, 32.6, 0, 34, 25, 30.4, 14], 3, 1.4, IRON),
  lamp(oval(31.6, 5, 0.9, 3.4), 4, 1, EMBER),
];

const fighter = (colour: Colour, trim: Colour, sweep: number): Solid[] =>
  mirrored([
    metal([7, -18, 21, -30, 23, -40, 8, -32], 0.4, 1.6, colour),
    paint(strip(17, -26, 18, -38, 2), trim),
    metal([3, 24, 15, 15, 16, 10, 3, 13], 1, 1.4, colour),
    ...moved(11, -5, 0, turned(sweep, wing(colour, trim))),
    metal(symmetric([0, -30, 11, -24, 14, -6, 8, 10, 0, 16]), 3, 3, IRON),
    ...engine(6, -17, 4, 4.4, 28, STEEL),
    metal([10, -16, 14, -24, 15.4, -37, 11, -30], 8, 1.2, SLATE),
    metal(rounded(symmetric([0, -30, 3.6, -16, 6.6, 8, 4.4, 26, 0, 46]), 1), 6, 5, colour),
    paint(symmetric([0, 29, 3.6, 27, 0, 43]), trim),
    ...grille(0, -6, 4, 4, 1.8),
    metal(oval(0, 13, 4.2, 10), 9, 1, SOOT),
    lamp(oval(0, 13.4, 2.9, 8), 10, 3, EMBER),
  ]);

const ace = (sweep: number, flame: number): Model =>
  model(fighter(SCARLET, WHITE, sweep), { fittings: [...bothSides(exhaust(6, -33, flame)), glow(0, 13, 16)] });

const drone = mirrored([
  metal([0, -5, 12, -11, 10, 2, 0, 9], 0, 2, BONE),
  paint([7, -10, 13, -12, 11, 3, 7, 5], SCARLET),
  metal(oval(0, 0, 4.4, 10), 2, 4, IRON),
  lamp(oval(0, 2, 2.2), 5, 2, EMBER),
]);

export const shrike: Sheet = {
  shrike: ace(0, 1.6),
  'shrike-unbound': ace(0.8, 2.8),
  'shrike-wingman': model(scaled(0.6, fighter(BONE, SCARLET, 0.45)), { fittings: [exhaust(0, -20, 1.1)] }),
  'shrike-drone': model(drone, { fittings: [exhaust(0, -10, 0.7)] }),
};
