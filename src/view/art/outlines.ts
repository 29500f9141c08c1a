/** Shapes for solids. */
import { clamp, TAU, type Angle } from '../../core/maths';
import type { Outline } from './art';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const pointsOf = (outline: Outline): [x: number, y: number][] =>
  Array.from({ length: outline.length / 2 }, (_, index) => [outline[index * 2], outline[index * 2 + 1]]);

export const mapPoints = (outline: Outline, move: (x: number, y: number) => [number, number]): Outline =>
  pointsOf(outline).flatMap(([x, y]) => move(x, y));

export const boundsOf = (outline: Outline): Bounds => {
  const across = outline.filter((_, index) => index % 2 === 0);
  const down = outline.filter((_, index) => index % 2 === 1);
  return { left: Math.min(...across), top: Math.min(...down), right: Math.max(...across), bottom: Math.max(...down) };
};

/** A regular polygon, with its first corner at the heading `turn`. */
export const polygon = (x: number, y: number, radius: number, sides: number, turn: Angle = 0): Outline =>
  Array.from({ length: sides }, (_, index) => turn + (index * TAU) / sides).flatMap((heading) => [
    x + Math.sin(heading) * radius,
    y + Math.cos(heading) * radius,
  ]);

export const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): Outline => {
  const sides = 4 * Math.ceil(3 + Math.sqrt(Math.max(radiusX, radiusY)) * 1.6);
  return mapPoints(polygon(0, 0, 1, sides), (across, down) => [x + across * radiusX, y + down * radiusY]);
};

/** Given its centre and whole size, with `chamfer` cut off each corner. */
export const rectangle = (x: number, y: number, width: number, height: number, chamfer = 0): Outline => {
  const [across, down] = [width / 2, height / 2];
  const half = [across - chamfer, -down, across, chamfer - down, across, down - chamfer, across - chamfer, down];
  return mapPoints(symmetric(half), (pointX, pointY) => [x + pointX, y + pointY]);
};

/** A straight strip between two points. */
export const strip = (fromX: number, fromY: number, toX: number, toY: number, width: number): Outline => {
  const share = width / 2 / Math.hypot(toX - fromX, toY - fromY);
  const [x, y] = [(toY - fromY) * share, (fromX - toX) * share];
  return [fromX + x, fromY + y, toX + x, toY + y, toX - x, toY - y, fromX - x, fromY - y];
};

/** Part of a ring around the centre, between two headings. */
export const arc = (inner: number, outer: number, from: Angle, to: Angle): Outline => {
  const steps = Math.ceil(Math.abs(to - from) * (2 + Math.sqrt(outer)));
  const headings = Array.from({ length: steps + 1 }, (_, index) => from + ((to - from) * index) / steps);
  const edge = (radius: number, along: Angle[]): number[] =>
    along.flatMap((heading) => [Math.sin(heading) * radius, Math.cos(heading) * radius]);
  return [...edge(outer, headings), ...edge(inner, headings.toReversed())];
};

/** Completes the right half of a shape, given from top to bottom, with its mirror image. */
export const symmetric = (half: Outline): Outline => [
  ...half,
  ...pointsOf(half)
    .toReversed()
    .flatMap(([x, y]) => (x === 0 ? [] : [-x, y])),
];

/** Cuts every corner, and then the new corners, into a curve. */
export const rounded = (outline: Outline, passes = 2): Outline => {
  if (passes === 0) return outline;
  const cut = pointsOf(outline).flatMap(([x, y], index, points) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    return [0.25, 0.75].flatMap((share) => [x + (nextX - x) * share, y + (nextY - y) * share]);
  });
  return rounded(cut, passes - 1);
};

/** How far inside an outline a point is; negative outside. */
export const depthIn = (outline: Outline, x: number, y: number): number => {
  let nearest = Infinity;
  let crossings = 0;
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const startX = outline[from] - x;
    const startY = outline[from + 1] - y;
    const stepX = outline[to] - outline[from];
    const stepY = outline[to + 1] - outline[from + 1];
    const share = clamp(-(startX * stepX + startY * stepY) / (stepX * stepX + stepY * stepY + 1e-9), 0, 1);
    const gapX = startX + stepX * share;
    const gapY = startY + stepY * share;
    nearest = Math.min(nearest, gapX * gapX + gapY * gapY);
    if (startY > 0 !== outline[to + 1] > y && startX - (stepX * startY) / stepY > 0) crossings++;
  }
  return crossings % 2 === 1 ? Math.sqrt(nearest) : -Math.sqrt(nearest);
};
