import type { Path, Waypoint } from './rules/enemies';
import type { Ticks } from './time';

export interface Point {
  x: number;
  y: number;
}

export const durationOf = ({ waypoints }: Path): Ticks => waypoints[waypoints.length - 1].at;

const slopeBetween = (from: Waypoint, to: Waypoint, axis: keyof Point): number =>
  axis === 'x' ? (to.x - from.x) / (to.at - from.at) : (to.y - from.y) / (to.at - from.at);

/** The harmonic mean of the slopes on either side, which never overshoots a waypoint and halts at a repeated one. */
const slopeAt = ({ waypoints, repeats }: Path, index: number, axis: keyof Point): number => {
  const last = waypoints.length - 1;
  const before = index > 0 ? index : repeats ? last : 1;
  const after = index < last ? index + 1 : repeats ? 1 : last;
  const arriving = slopeBetween(waypoints[before - 1], waypoints[before], axis);
  const leaving = slopeBetween(waypoints[after - 1], waypoints[after], axis);
  return arriving * leaving > 0 ? (2 * arriving * leaving) / (arriving + leaving) : 0;
};

/** Writes where a path is at an age into `point`. */
export const locateOnPath = (path: Path, age: Ticks, point: Point): void => {
  const { waypoints } = path;
  const last = waypoints.length - 1;
  const time = path.repeats ? age % durationOf(path) : age;
  let index = 0;
  while (index < last && waypoints[index + 1].at <= time) index++;
  const from = waypoints[index];
  const elapsed = time - from.at;

  if (index === last) {
    point.x = from.x + (last === 0 ? 0 : slopeAt(path, last, 'x') * elapsed);
    point.y = from.y + (last === 0 ? 0 : slopeAt(path, last, 'y') * elapsed);
    return;
  }
  const to = waypoints[index + 1];
  const share = elapsed / (to.at - from.at);
  const blend = share * share * (3 - 2 * share);
  const lead = elapsed * (1 - share) * (1 - share);
  const lag = elapsed * share * (share - 1);
  point.x = from.x + (to.x - from.x) * blend + slopeAt(path, index, 'x') * lead + slopeAt(path, index + 1, 'x') * lag;
  point.y = from.y + (to.y - from.y) * blend + slopeAt(path, index, 'y') * lead + slopeAt(path, index + 1, 'y') * lag;
};
