/** A pilot with a person's limits. Every few ticks it scores a fan of plans, and flies the best. */
import { packCommand } from '../core/command';
import { clamp, cos, length, sin, TAU } from '../core/maths';
import type { Point } from '../core/path';
import { createStream, randomBetween } from '../core/random';
import { PER_TICK, type Ticks } from '../core/time';
import { chooseGoal } from './goal';
import type { Pilot } from './pilot';
import { createSight, type Glance } from './sight';
import { dangerOf, gatherThreats, type Outlook, type Threats } from './threats';

export interface Skill {
  /** How late it sees the field. */
  readonly delay: Ticks;
  /** Units a second, at most. */
  readonly speed: number;
  /** It misses the place that it means to reach by up to this many units. */
  readonly error: number;
}

const TICKS_PER_PLAN = 3;
const DIRECTIONS = 16;
const DISTANCES = [4, 8, 13, 19, 27, 37, 50, 66, 86, 110];
/** Costs, per unit: of being beside the goal, above or below it, and of moving at all. */
const ACROSS_COST = 0.5;
const ALONG_COST = 0.35;
const MOVE_COST = 0.08;
/** Walls take away ways out, so it pays to stay this far from them. */
const WALL_ROOM = 44;
const WALL_COST = 1.4;
/** A command rounds each axis by up to 1/32 unit, which must not carry it over its speed limit. */
const ROUNDING_ALLOWANCE = 0.05;

const MOVES: readonly Point[] = DISTANCES.flatMap((distance, ring) =>
  Array.from({ length: DIRECTIONS }, (_, index) => {
    const heading = ((index + (ring % 2) / 2) * TAU) / DIRECTIONS;
    return { x: sin(heading) * distance, y: cos(heading) * distance };
  }),
);

export const dodger =
  (skill: Skill): Pilot =>
  (world, seed) => {
    const { rules, players, Position } = world;
    const { width, height } = rules.field;
    const { insetX, insetY, shape } = rules.ship;
    const stride = skill.speed * PER_TICK - ROUNDING_ALLOWANCE;
    const outlook: Outlook = { delay: skill.delay, girth: shape.radius + skill.error, range: Math.max(...DISTANCES) };
    const sight = createSight(world, skill.delay);
    const tremor = createStream(seed);
    const threats: Threats = { list: [], count: 0 };
    const ship: Point = { x: 0.5, y: 0.5 };
    const goal: Point = { x: 0.5, y: 0.5 };
    const move: Point = { x: 0.5, y: 0.5 };
    const destination: Point = { x: 0.5, y: 0.5 };
    let leastCost = Infinity;
    let ticksFlown = 0;

    const consider = (moveX: number, moveY: number): void => {
      const x = clamp(ship.x + moveX, insetX, width - insetX);
      const y = clamp(ship.y + moveY, insetY, height - insetY);
      move.x = x - ship.x;
      move.y = y - ship.y;
      const distance = length(move.x, move.y);
      const cramp = Math.max(0, WALL_ROOM - Math.min(x, width - x)) + Math.max(0, WALL_ROOM - (height - y));
      let cost =
        Math.abs(x - goal.x) * ACROSS_COST +
        Math.abs(y - goal.y) * ALONG_COST +
        distance * MOVE_COST +
        cramp * WALL_COST;
      cost += dangerOf(threats, move, Math.ceil(distance / stride), leastCost - cost);
      if (cost >= leastCost) return;
      leastCost = cost;
      destination.x = x;
      destination.y = y;
    };

    const plan = (glance: Glance): void => {
      chooseGoal(rules, glance, skill.delay, ship, goal);
      gatherThreats(glance, ship, outlook, threats);
      leastCost = Infinity;
      consider(0, 0);
      for (let index = 0; index < MOVES.length; index++) consider(MOVES[index].x, MOVES[index].y);
      if (destination.x === ship.x && destination.y === ship.y) return;
      const heading = randomBetween(tremor, 0, TAU);
      const miss = randomBetween(tremor, 0, skill.error);
      destination.x += sin(heading) * miss;
      destination.y += cos(heading) * miss;
    };

    return () => {
      const glance = sight.look();
      ship.x = Position.x[players.first];
      ship.y = Position.y[players.first];
      if (ticksFlown++ % TICKS_PER_PLAN === 0) plan(glance);
      const dx = destination.x - ship.x;
      const dy = destination.y - ship.y;
      const share = Math.min(1, stride / length(dx, dy));
      return packCommand(dx * share, dy * share, 0);
    };
  };
