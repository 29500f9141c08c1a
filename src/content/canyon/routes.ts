/** The canyon's railway, roads and river, and the traffic that keeps to them. Times here are in seconds. */
import type { Draft } from '../../core/difficulty';
import { locateOnPath } from '../../core/path';
import type { Enemy } from '../../core/rules/enemies';
import type { Region } from '../../core/rules/stages';
import { seconds } from '../../core/time';
import { ABOVE, path, type Step } from '../kit/paths';
import { BELOW, CENTRE, region, single, together, type Piece, type Spot } from '../kit/sections';

/** Of every section but the boss's, so that one route can run through them all. */
export const GROUND_SPEED = 42;

/** Where a route crosses the line where craft enter, at each time. */
export type Route = (time: number) => number;

/** A smooth curve through the spots. */
export const route = (...spots: Spot[]): Route => {
  const curve = path(...spots.map(([time, x]): Step => [time, x, 0]));
  return (time) => {
    const point = { x: 0, y: 0 };
    locateOnPath(curve, seconds(time), point);
    return point.x;
  };
};

/** The same route by the clock of a section that begins at `start`. */
export const since =
  (start: number, whole: Route): Route =>
  (time) =>
    whole(start + time);

/** Seconds of ground in each straight piece of a route. */
const PIECE = 2;

export const lay = (kind: Region['kind'], radius: number, way: Route, from: number, until: number): Piece =>
  together(
    ...Array.from({ length: (until - from) / PIECE }, (_, index) => {
      const time = from + index * PIECE;
      return region(kind, radius, [time, way(time)], [time + PIECE, way(time + PIECE)]);
    }),
  );

/** Vehicles `headway` units apart. `speed` is over the ground: toward the ship, or away from it if negative. */
export const convoy = (time: number, way: Route, speed: number, headway: number, vehicles: Draft<Enemy>[]): Piece => {
  const closing = GROUND_SPEED + speed;
  return together(
    ...vehicles.map((vehicle, place) => {
      const start = time + (place * headway) / closing;
      const steps = Array.from({ length: Math.ceil((BELOW - ABOVE) / closing) + 1 }, (_, age): Step => [
        age,
        way(start - (age * speed) / GROUND_SPEED) - CENTRE,
        ABOVE + age * speed,
      ]);
      return single(start, vehicle, CENTRE, path(...steps));
    }),
  );
};
