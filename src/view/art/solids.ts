/** Builders for a model's solids, and ways to repeat them. */
import { TAU, type Angle } from '../../core/maths';
import type { Colour, Outline, Solid } from './art';
import { boundsOf, mapPoints, strip } from './outlines';

type Builder = (outline: Outline, base: number, bevel: number, colour: Colour) => Solid;

const finished =
  (finish: Solid['finish']): Builder =>
  (outline, base, bevel, colour) => ({ outline, base, bevel, colour, finish });

export const metal: Builder = finished('metal');
export const matte: Builder = finished('matte');
export const glass: Builder = finished('glass');
/** Glows, whitest at `bevel` from its edge. */
export const lamp: Builder = finished('lamp');

export const paint = (outline: Outline, colour: Colour): Solid => finished('paint')(outline, 0, 0, colour);

export const hole = (outline: Outline): Solid => finished('hole')(outline, 0, 0, 0);

/** A panel line through the points. */
export const seam = (...points: number[]): Solid[] =>
  times(points.length / 2 - 1, (index) => {
    const [fromX, fromY, toX, toY] = points.slice(index * 2);
    return paint(strip(fromX, fromY, toX, toY, 0.36), 0x1c212b);
  });

export const times = (count: number, make: (index: number) => Solid | Solid[]): Solid[] =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

const reshaped = (solids: readonly Solid[], move: (x: number, y: number) => [number, number]): Solid[] =>
  solids.map((solid) => ({ ...solid, outline: mapPoints(solid.outline, move) }));

export const flipped = (solids: readonly Solid[]): Solid[] => reshaped(solids, (x, y) => [-x, y]);

/** Each solid and its mirror image. One that is centred stands once. */
export const mirrored = (solids: readonly Solid[]): Solid[] =>
  solids.flatMap((solid) => {
    const { left, right } = boundsOf(solid.outline);
    return Math.abs(left + right) < 0.01 ? solid : [solid, ...flipped([solid])];
  });

export const moved = (x: number, y: number, lift: number, solids: readonly Solid[]): Solid[] =>
  reshaped(solids, (across, down) => [across + x, down + y]).map((solid) => ({ ...solid, base: solid.base + lift }));

export const turned = (angle: Angle, solids: readonly Solid[]): Solid[] => {
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return reshaped(solids, (x, y) => [x * cosine + y * sine, y * cosine - x * sine]);
};

export const scaled = (scale: number, solids: readonly Solid[]): Solid[] =>
  reshaped(solids, (x, y) => [x * scale, y * scale]).map((solid) => ({
    ...solid,
    base: solid.base * scale,
    bevel: solid.bevel * scale,
  }));

/** Copies spaced evenly around the centre. */
export const around = (count: number, solids: readonly Solid[]): Solid[] =>
  times(count, (index) => turned((index * TAU) / count, solids));
