/** Chooses among a fan of plans of the form "move there, then hold". */
import { clamp, cos, length, sin, TAU } from '../core/maths';
import { MovingPoint, type Point } from '../core/path';
import type { FlightRules } from '../core/rules/ruleset';
import { addDanger, createTrial } from './danger';
import type { Threats } from './threats';

export interface Move extends Point {
  /** Units a tick. */
  stride: number;
}

export const DODGE_HORIZON = 36;
export const DODGE_RANGE = 110;

const DIRECTIONS = 16;
const DISTANCES = [4, 8, 13, 19, 27, 37, 50, 66, 86, DODGE_RANGE];
/** Costs, per unit: of being beside the goal, above or below it, and of moving at all. */
const ACROSS_COST = 0.5;
const ALONG_COST = 0.35;
const MOVE_COST = 0.08;
/** This near to its goal is near enough, which keeps it from fidgeting. */
const GOAL_SLACK = 3;
/** Walls take away ways out, so it pays to stay this far from them. */
const WALL_ROOM = 44;
const WALL_COST = 1.4;
const HOLDING_FADE = 1 / 8;
/** When nothing presses, it spreads a move over this many ticks, and so glides to a stop. */
const GLIDE = 14;
const GLIDE_WORTH = 1;

const OFFSETS: readonly Point[] = DISTANCES.flatMap((distance, ring) =>
  Array.from({ length: DIRECTIONS }, (_, index) => {
    const heading = ((index + (ring % 2) / 2) * TAU) / DIRECTIONS;
    return { x: sin(heading) * distance, y: cos(heading) * distance };
  }),
);

/** Gives a function that writes the best move from `ship`, at up to `stride` units a tick, into `best`. */
export const createDodge = (
  rules: FlightRules,
  stride: number,
  ship: Point,
  best: Move,
): ((threats: Threats, goal: Point) => void) => {
  const { width, height } = rules.field;
  const { insetX, insetY } = rules.ship;
  const trial = createTrial();

  const offset = new MovingPoint();

  const consider = (threats: Threats, goal: Point, by: Point, leastTicks: number): void => {
    // A call to `clamp` here makes V8 box its result, 160 times a plan.
    const x = Math.min(Math.max(ship.x + by.x, insetX), width - insetX);
    const y = Math.min(Math.max(ship.y + by.y, insetY), height - insetY);
    const distance = length(x - ship.x, y - ship.y);
    const cramp = Math.max(0, WALL_ROOM - Math.min(x, width - x)) + Math.max(0, WALL_ROOM - Math.min(y, height - y));
    trial.cost =
      Math.max(GOAL_SLACK, Math.abs(x - goal.x)) * ACROSS_COST +
      Math.max(GOAL_SLACK, Math.abs(y - goal.y)) * ALONG_COST +
      distance * MOVE_COST +
      cramp * WALL_COST;
    if (trial.cost > trial.limit) return;

    const ticks = Math.max(leastTicks, distance / stride);
    trial.x = x;
    trial.y = y;
    trial.velocityX = 0;
    trial.velocityY = 0;
    trial.from = ticks;
    trial.to = DODGE_HORIZON;
    trial.fade = HOLDING_FADE;
    addDanger(trial, threats);
    trial.x = ship.x;
    trial.y = ship.y;
    trial.velocityX = (x - ship.x) / ticks;
    trial.velocityY = (y - ship.y) / ticks;
    trial.from = 0;
    trial.to = ticks;
    trial.fade = 0;
    addDanger(trial, threats);
    if (trial.cost >= trial.limit) return;
    trial.limit = trial.cost;
    best.x = x;
    best.y = y;
    best.stride = distance / ticks;
  };

  const considerBestAgain = (threats: Threats, goal: Point, leastTicks: number): void => {
    offset.x = clamp(best.x - ship.x, -DODGE_RANGE, DODGE_RANGE);
    offset.y = clamp(best.y - ship.y, -DODGE_RANGE, DODGE_RANGE);
    consider(threats, goal, offset, leastTicks);
  };

  return (threats, goal) => {
    trial.limit = Infinity;
    // The last plan is usually still good, and a good one early cuts the judging of the rest short.
    considerBestAgain(threats, goal, 1);
    offset.x = 0;
    offset.y = 0;
    consider(threats, goal, offset, 1);
    for (let index = 0; index < OFFSETS.length; index++) consider(threats, goal, OFFSETS[index], 1);
    trial.limit += GLIDE_WORTH;
    considerBestAgain(threats, goal, GLIDE);
  };
};
