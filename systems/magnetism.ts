import { ruleOf } from '../src/core/catalogue';
import { length } from '../src/core/maths';
import { PER_TICK } from '../src/core/time';
import { isWithin } from '../src/world/lookups';
import { reelIn } from '../src/world/loot';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** A pull grows by this factor and this many units a tick, up to the limit: a pause, and then a rush. */
const PULL_GROWTH = 1.12;
const PULL_GAIN = 0.03;
const MOST_PULL = 18;
/** The share of a toss that is kept each tick. */
const TOSS_KEPT = 0.94;
/** A pickup younger than this is out of the magnet's reach, so that dropped power must be won back. */
const SETTLING_TICKS = 12;
/** Pickups turn back this far from the sides, where the ship can still reach them. */
const SIDE_INSET = 14;

/** Lets pickups fall, and draws them to a ship that comes near or has looped them. */
export const magnetism: System<World> = (world) => {
  const { pickups, players, catalogue, Presence, Loot, Position, Velocity, Lifetime } = world;
  const { width } = world.rules.field;
  return () => {
    const ship = players.first;
    for (let id = pickups.first; id < pickups.end; id++) {
      if (Presence.serial[id] === 0) continue;
      const { fallSpeed, magnetRange } = ruleOf(catalogue, Loot.kind, id);
      if (Lifetime.age[id] >= SETTLING_TICKS && isWithin(world, id, ship, magnetRange)) {
        reelIn(world, id);
        Loot.pull[id] = Math.max(Loot.pull[id], fallSpeed * PER_TICK * 2);
      }
      if (Loot.pull[id] > 0) {
        Loot.pull[id] = Math.min(Loot.pull[id] * PULL_GROWTH + PULL_GAIN, MOST_PULL);
        const dx = Position.x[ship] + Velocity.x[ship] - Position.x[id];
        const dy = Position.y[ship] + Velocity.y[ship] - Position.y[id];
        const share = Math.min(1, Loot.pull[id] / length(dx, dy));
        Velocity.x[id] = dx * share;
        Velocity.y[id] = dy * share;
        continue;
      }
      const fall = fallSpeed * PER_TICK;
      const inward = Position.x[id] < SIDE_INSET ? 1 : Position.x[id] > width - SIDE_INSET ? -1 : 0;
      Velocity.x[id] = inward === 0 ? Velocity.x[id] * TOSS_KEPT : inward * fall;
      Velocity.y[id] = fall + (Velocity.y[id] - fall) * TOSS_KEPT;
    }
  };
};
