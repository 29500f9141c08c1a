/** A pilot with a person's limits. Every few ticks it looks, makes a plan, and flies it with an unsteady hand. */
import { packCommand, type Command } from '../core/command';
import { cos, length, sin, TAU } from '../core/maths';
import type { Point } from '../core/path';
import { createStream, randomBetween } from '../core/random';
import type { FlightRules } from '../core/rules/ruleset';
import { PER_TICK } from '../core/time';
import type { World } from '../world/world';
import { createDodge, DODGE_HORIZON, DODGE_RANGE, type Move } from './dodge';
import { createGoal } from './goal';
import { createLaps, LAP_HORIZON, LAP_RANGE } from './lap';
import { TICKS_PER_PLAN, type Skill } from './pilot';
import { createSight } from './sight';
import { createForecast, type Outlook } from './threats';

/** A command rounds each axis by up to 1/32 unit, which must not carry it over its speed limit. */
const ROUNDING_ALLOWANCE = 0.05;

/** `redirect` may change where it would like to be. */
export const seatDodger = (
  world: World<FlightRules>,
  skill: Skill,
  seed: number,
  redirect?: (goal: Point) => void,
): (() => Command) => {
  const { rules, players, Position } = world;
  const stride = skill.speed * PER_TICK - ROUNDING_ALLOWANCE;
  const outlook: Outlook = {
    delay: skill.delay,
    horizon: skill.goesForLoops ? LAP_HORIZON : DODGE_HORIZON,
    range: skill.goesForLoops ? LAP_RANGE : DODGE_RANGE,
    girth: rules.ship.shape.radius + skill.error,
  };
  const ship: Point = { x: 0.5, y: 0.5 };

  const miss: Point = { x: 0, y: 0 };
  const move: Move = { x: 0.5, y: 0.5, stride: 0.5 };
  const look = createSight(world, skill, seed);
  const forecast = createForecast(outlook, ship);
  const dodge = createDodge(rules, stride, ship);
  const laps = skill.goesForLoops ? createLaps(rules, outlook, stride, ship) : null;
  const tremor = createStream(seed);
  const chooseGoal = createGoal(rules, skill.delay, ship, tremor);
  let ticksFlown = 0;

  const plan = (): void => {
    const glance = look();
    const threats = forecast(glance);
    if (laps?.plan(glance, threats)) {
      move.stride = stride;
      return;
    }
    const goal = chooseGoal(glance);
    redirect?.(goal);
    const best = dodge(threats, goal);
    move.x = best.x;
    move.y = best.y;
    move.stride = best.stride;
    const heading = randomBetween(tremor, 0, TAU);
    const distance = randomBetween(tremor, 0, skill.error);
    miss.x = sin(heading) * distance;
    miss.y = cos(heading) * distance;
  };

  return () => {
    ship.x = Position.x[players.first];
    ship.y = Position.y[players.first];
    if (ticksFlown++ % TICKS_PER_PLAN === 0) plan();
    laps?.advance(move);
    const dx = move.x + miss.x - ship.x;
    const dy = move.y + miss.y - ship.y;
    const distance = length(dx, dy);
    const share = distance > move.stride ? move.stride / distance : 1;
    return packCommand(dx * share, dy * share, 0);
  };
};
