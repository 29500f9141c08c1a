/** Where a pilot would like to be, danger aside. */
import { clamp } from '../core/maths';
import { MovingPoint, type Point } from '../core/path';
import { randomBetween, type RandomStream } from '../core/random';
import type { FlightRules } from '../core/rules/ruleset';
import type { Ticks } from '../core/time';
import type { Glance } from './sight';

/** A guess at the speed of its own shots, in units a tick, for leading a target. */
const SHOT_SPEED = 12;
/** It drops back to keep a target this far ahead, and gives up on one that cannot be kept even half as far. */
const RANGE = 140;
/** It leaves pickups above this height to fall, rather than fly up among the guns. */
const HIGHEST_CHASE = 300;
const EDGE_ROOM = 30;
/** Each pilot has a height that it likes, within this of the start, so that no two fly alike. */
const HABIT = 40;

/** How far out of its way it will go for each, in units. */
const APPEAL = { prize: 420, boss: 260, target: 170, coin: 90 } as const;
/** More appeal for each unit that a target has come down the field. */
const URGENCY = 0.15;

/** Gives a function that finds the most appealing place: on a pickup, or under something that can be hurt. */
export const createGoal = (
  { field, startX, startY }: FlightRules,
  delay: Ticks,
  ship: Point,
  chance: RandomStream,
): ((glance: Glance) => Point) => {
  const homeY = startY + randomBetween(chance, -HABIT, HABIT);
  const lowest = field.height - EDGE_ROOM;
  const goal = new MovingPoint();

  return ({ things, count }) => {
    goal.x = startX;
    goal.y = homeY;
    let best = -Infinity;
    for (let index = 0; index < count; index++) {
      const thing = things[index];
      const { kind } = thing;
      const isPickup = kind === 'prize' || kind === 'coin';
      const y = thing.y + thing.velocityY * delay;
      if (isPickup ? y < HIGHEST_CHASE : !thing.isTarget || y > lowest - RANGE / 2) continue;
      if (kind === 'craft' && !thing.isBoss && y > ship.y - RANGE / 2) continue;
      const lead = isPickup ? 0 : Math.max(0, ship.y - y) / (SHOT_SPEED + Math.max(0, thing.velocityY));
      const x = thing.x + thing.velocityX * (delay + lead);
      const dx = x - ship.x;
      const dy = isPickup ? y - ship.y : Math.max(0, y + RANGE - ship.y);
      const size = thing.radius + thing.halfWidth;
      const appeal = isPickup ? APPEAL[kind] : thing.isBoss ? APPEAL.boss + size : APPEAL.target + size + y * URGENCY;
      const worth = appeal - Math.sqrt(dx * dx + dy * dy);
      if (worth <= best || (isPickup && worth < 0)) continue;
      best = worth;
      goal.x = clamp(x, EDGE_ROOM, field.width - EDGE_ROOM);
      goal.y = Math.min(isPickup ? y : Math.max(homeY, y + RANGE), lowest);
    }
    return goal;
  };
};
