/** A pilot with a person's limits. Every few ticks it looks, makes a plan, and flies it with an unsteady hand. */
import type { Command } from '../core/command';
import { MovingPoint, type Point } from '../core/path';
import { createStream } from '../core/random';
import type { FlightRules } from '../core/rules/ruleset';
import type { World } from '../world/world';
import { createDodge, DODGE_HORIZON, DODGE_RANGE, type Move } from './dodge';
import { createGoal } from './goal';
import { createHand } from './hand';
import { createLaps, LAP_HORIZON, LAP_RANGE } from './lap';
import { TICKS_PER_PLAN, type Skill } from './pilot';
import { createSight } from './sight';
import { createForecast, type Outlook } from './threats';

/** `redirect` may change where it would like to be. */
export const seatDodger = (
  world: World<FlightRules>,
  skill: Skill,
  seed: number,
  redirect?: (goal: Point) => void,
): (() => Command) => {
  const { rules, players, Position } = world;
  const outlook: Outlook = {
    delay: skill.delay,
    horizon: skill.goesForLoops ? LAP_HORIZON : DODGE_HORIZON,
    range: skill.goesForLoops ? LAP_RANGE : DODGE_RANGE,
    girth: rules.ship.shape.radius + skill.error,
  };
  const chance = createStream(seed);
  const { stride, miss, steer } = createHand(skill, chance);
  /** Where it thinks that it is. */
  const ship = new MovingPoint();
  const look = createSight(world, skill, seed);
  const forecast = createForecast(outlook, ship);
  const chooseGoal = createGoal(rules, skill.delay, ship, chance);
  const move: Move = { x: Position.x[players.first], y: Position.y[players.first], stride };
  const dodge = createDodge(rules, stride, ship, move);
  const laps = skill.goesForLoops ? createLaps(rules, outlook, stride, ship) : null;
  let ticksFlown = 0;

  const plan = (): void => {
    const glance = look();
    const threats = forecast(glance);
    if (laps?.plan(glance, threats)) return;
    const goal = chooseGoal(glance);
    redirect?.(goal);
    dodge(threats, goal);
  };

  return () => {
    ship.x = Position.x[players.first] - miss.x;
    ship.y = Position.y[players.first] - miss.y;
    if (ticksFlown++ % TICKS_PER_PLAN === 0) plan();
    laps?.advance(move);
    return steer(ship, move);
  };
};
