/** Pieces that many craft share. Enemies face down the screen. */
import type { Look } from '../../core/looks';
import type { Colour, Fitting, Solid } from './art';
import { oval, rectangle, rounded } from './outlines';
import { EMBER, IRON, SLATE, SOOT } from './palette';
import { lamp, matte, metal, moved, paint, times } from './solids';

export const fitting = (look: Look, x: number, y: number, rest: Partial<Fitting> = {}): Fitting => ({
  look,
  x,
  y,
  angle: 0,
  scale: 1,
  spin: 0,
  swing: 0,
  flicker: 0,
  isBeneath: false,
  isHull: false,
  ...rest,
});

/** A fitting on each side, turning opposite ways. */
export const bothSides = (one: Fitting): Fitting[] => [one, { ...one, x: -one.x, angle: -one.angle, spin: -one.spin }];

/** An enemy's jet, streaming up the screen from a nozzle. */
export const exhaust = (x: number, y: number, scale: number): Fitting =>
  fitting('enemy-flame', x, y, { angle: Math.PI, scale, flicker: 0.22, isBeneath: true });

/** Blades seen from above. */
export const rotor = (x: number, y: number, radius: number): Fitting =>
  fitting('rotor', x, y, { scale: radius / 32, spin: 0.43 });

/** A propeller seen edge on. */
export const propeller = (x: number, y: number, radius: number): Fitting =>
  fitting('propeller', x, y, { scale: radius / 10, flicker: 0.5 });

/** The throb of a reactor or an eye. */
export const glow = (x: number, y: number, radius: number): Fitting =>
  fitting('ember-glow', x, y, { scale: radius / 16, flicker: 0.08 });

/** Dark slats, one under another, centred on the point. */
export const grille = (x: number, y: number, width: number, slats: number, pitch = 2): Solid[] =>
  times(slats, (index) => paint(rectangle(x, y + (index - (slats - 1) / 2) * pitch, width, pitch * 0.45), SOOT));

/** A gun barrel from `y` down to its muzzle. */
export const barrel = (x: number, y: number, base: number, width: number, reach: number): Solid[] => [
  metal(rectangle(x, y + reach / 2, width, reach), base, width / 2, SLATE),
  metal(rectangle(x, y + reach - width * 0.7, width * 1.4, width * 1.5), base, width * 0.7, IRON),
];

/** A jet engine, with its nozzle at the top and its intake at the bottom. */
export const engine = (x: number, y: number, base: number, radius: number, reach: number, colour: Colour): Solid[] => {
  const half = reach / 2;
  const waist = radius * 0.7;
  return moved(x, y, base, [
    metal(rectangle(0, -half, radius * 1.4, radius * 1.3, radius * 0.25), 0, waist, IRON),
    lamp(rectangle(0, -half - radius * 0.6, radius, radius * 0.3), 0, radius * 0.3, EMBER),
    matte(oval(0, half - radius * 0.3, radius * 0.75, radius * 0.6), 0, radius * 0.3, SOOT),
    metal(
      rounded([waist, -half, radius, -half * 0.5, radius, half, -radius, half, -radius, -half * 0.5, -waist, -half]),
      0.4,
      radius,
      colour,
    ),
    paint(rectangle(0, half * 0.5, radius * 1.9, 0.4), SOOT),
    ...grille(0, -half * 0.25, radius * 0.9, 3, radius * 0.42),
  ]);
};

/** The ring that a turret turns in, with the burnt pit that shows once the turret is gone. */
export const socket = (x: number, y: number, base: number, radius: number): Solid[] => [
  metal(oval(x, y, radius), base, 1, IRON),
  matte(oval(x, y, radius * 0.74), base - 2, 0.4, 0x120e10),
  lamp(oval(x + radius * 0.16, y - radius * 0.1, radius * 0.2, radius * 0.13), base - 2, radius * 0.4, 0xd8480e),
];
