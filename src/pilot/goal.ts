/** Where a pilot would like to be, danger aside. */
import { clamp, length } from '../core/maths';
import type { Point } from '../core/path';
import type { FlightRules } from '../core/rules/ruleset';
import type { Ticks } from '../core/time';
import type { Glance, Sighting } from './sight';

/** A guess at the speed of its own shots, in units a tick, for leading a target. */
const SHOT_SPEED = 12;
/** It lines up only on what is at least this far ahead. */
const LEAST_RANGE = 60;
/** It leaves pickups above this height to fall, rather than fly up among the guns. */
const HIGHEST_CHASE = 300;
const EDGE_ROOM = 30;

/** How far out of its way it will go for each, in units. */
const APPEAL = { prize: 420, boss: 260, target: 170, coin: 90 } as const;

const appealOf = (thing: Sighting, y: number, ship: Point): number => {
  if (thing.kind === 'prize' || thing.kind === 'coin') return y > HIGHEST_CHASE ? APPEAL[thing.kind] : -Infinity;
  if (!thing.isTarget || y > ship.y - LEAST_RANGE) return -Infinity;
  return thing.isBoss ? APPEAL.boss : APPEAL.target + thing.radius + thing.halfWidth + y * 0.15;
};

/** Writes the most appealing place into `goal`: on a pickup, or under an enemy. */
export const chooseGoal = (rules: FlightRules, glance: Glance, delay: Ticks, ship: Point, goal: Point): void => {
  goal.x = rules.startX;
  goal.y = rules.startY;
  let best = -Infinity;
  for (let index = 0; index < glance.count; index++) {
    const thing = glance.things[index];
    const y = thing.y + thing.velocityY * delay;
    const isPickup = thing.kind === 'prize' || thing.kind === 'coin';
    const lead = isPickup ? 0 : (ship.y - y) / SHOT_SPEED;
    const x = thing.x + thing.velocityX * (delay + lead);
    const goalY = isPickup ? y : rules.startY;
    const worth = appealOf(thing, y, ship) - length(x - ship.x, isPickup ? y - ship.y : 0);
    if (worth <= best || (isPickup && worth < 0)) continue;
    best = worth;
    goal.x = clamp(x, EDGE_ROOM, rules.field.width - EDGE_ROOM);
    goal.y = Math.min(goalY, rules.field.height - EDGE_ROOM);
  }
};
