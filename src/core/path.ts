import type { Path } from './rules/enemies';
import type { Ticks } from './time';

export interface Point {
  x: number;
  y: number;
}

/**
 * For a point that is written to in play. Every `{ x, y }` literal shares one hidden class in V8, and since
 * Position's holds arrays, each fraction stored in one is boxed. This has a class of its own.
 */
export class MovingPoint implements Point {
  x = 0;
  y = 0;
}

export const durationOf = ({ waypoints }: Path): Ticks => waypoints[waypoints.length - 1].at;

/** The harmonic mean, which never overshoots a waypoint and halts at a repeated one. */
const blendSlopes = (arriving: number, leaving: number): number =>
  arriving * leaving > 0 ? (2 * arriving * leaving) / (arriving + leaving) : 0;

/** Writes a path's velocity at a waypoint into `slope`. */
const slopeAt = ({ waypoints, repeats }: Path, index: number, slope: Point): void => {
  const last = waypoints.length - 1;
  const before = index > 0 ? index : repeats ? last : 1;
  const after = index < last ? index + 1 : repeats ? 1 : last;
  const came = waypoints[before - 1];
  const arrives = waypoints[before];
  const leaves = waypoints[after - 1];
  const goes = waypoints[after];
  const arriving = arrives.at - came.at;
  const leaving = goes.at - leaves.at;
  slope.x = blendSlopes((arrives.x - came.x) / arriving, (goes.x - leaves.x) / leaving);
  slope.y = blendSlopes((arrives.y - came.y) / arriving, (goes.y - leaves.y) / leaving);
};

const fromSlope = new MovingPoint();
const toSlope = new MovingPoint();

/** Writes where a path is at an age into `point`. */
export const locateOnPath = (path: Path, age: Ticks, point: Point): void => {
  const { waypoints } = path;
  const last = waypoints.length - 1;
  const time = path.repeats ? age % durationOf(path) : age;
  let index = 0;
  while (index < last && waypoints[index + 1].at <= time) index++;
  const from = waypoints[index];
  const elapsed = time - from.at;
  if (last > 0) slopeAt(path, index, fromSlope);

  if (index === last) {
    point.x = from.x + (last === 0 ? 0 : fromSlope.x * elapsed);
    point.y = from.y + (last === 0 ? 0 : fromSlope.y * elapsed);
    return;
  }
  const to = waypoints[index + 1];
  slopeAt(path, index + 1, toSlope);
  const share = elapsed / (to.at - from.at);
  const blend = share * share * (3 - 2 * share);
  const lead = elapsed * (1 - share) * (1 - share);
  const lag = elapsed * share * (share - 1);
  point.x = from.x + (to.x - from.x) * blend + fromSlope.x * lead + toSlope.x * lag;
  point.y = from.y + (to.y - from.y) * blend + fromSlope.y * lead + toSlope.y * lag;
};
