/** Builders for paths. Times here are in seconds. */
import { cos, sin, TAU } from '../../core/maths';
import type { Path } from '../../core/rules/enemies';
import { SPAWN_MARGIN } from '../../core/rules/stages';
import { seconds } from '../../core/time';

/** When, how far from the lane, and how far down the field. */
export type Step = readonly [time: number, x: number, y: number];

/** The y at which craft enter. */
export const ABOVE: number = -SPAWN_MARGIN;

export const path = (...steps: Step[]): Path => ({
  waypoints: steps.map(([time, x, y]) => ({ at: seconds(time), x, y })),
  repeats: false,
  aroundShip: false,
});

/** Goes round the steps for ever, taking `period` seconds a lap. */
export const circuit = (period: number, ...steps: Step[]): Path => ({
  ...path(...steps, [period, steps[0][1], steps[0][2]]),
  repeats: true,
});

/** For a ground unit that stays where it is. */
export const standing: Path = path([0, 0, ABOVE]);

/** A straight line from the top, in units a second. A ground unit's speed is over the ground. */
export const straight = (speed: number, drift = 0): Path => path([0, 0, ABOVE], [1, drift, ABOVE + speed]);

/** Comes down to `y`, stays for `stay` seconds while it drifts sideways, and climbs away. */
export const visit = (y: number, stay: number, drift = 0): Path =>
  path([0, 0, ABOVE], [1.6, 0, y], [1.6 + stay, drift, y + 14], [3.6 + stay, drift * 2, ABOVE - 40]);

/** Sways `reach` to each side of the lane at height `y`. */
export const patrol = (y: number, reach: number, period: number): Path =>
  circuit(period, [0, 0, y], [period / 4, reach, y + 10], [period / 2, 0, y], [period * 0.75, -reach, y + 10]);

/** Stays at one place on the screen: for a boss. */
export const station = (y: number, x = 0): Path => path([0, x, y]);

const STEPS_PER_LAP = 16;
/** Seconds: as long as a boss takes to ease across to a new path. */
const APPROACH = 1.2;

/** For a boss: takes 1.2 s to reach the top of a circle around the ship, flies it in `period` seconds a lap, and stops. */
export const encircle = (radius: number, period: number, laps = 1): Path => {
  const steps = Array.from({ length: Math.round(laps * STEPS_PER_LAP) + 1 }, (_, index): Step => {
    const lap = index / STEPS_PER_LAP;
    return [APPROACH + lap * period, sin(lap * TAU) * radius, -cos(lap * TAU) * radius];
  });
  const [end, x, y] = steps[steps.length - 1];
  return { ...path([0, 0, -radius], ...steps, [end + 1, x, y]), aroundShip: true };
};
