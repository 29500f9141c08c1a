import { length } from '../src/core/maths';
import type { FlightRules } from '../src/core/rules/ruleset';
import { kill, NONE, spawn } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/**
 * Leaves a point wherever the ship has been, oldest first. Points die of age, or here once the trail
 * is too long, so the living ones are always the last `trail.alive` of the pool.
 */
export const contrail: System<World<FlightRules>> = (world) => {
  const { trail, players, Position, Lifetime } = world;
  const { trailAge, trailLength } = world.rules.ship;
  return () => {
    const ship = players.first;
    const newest = trail.end - 1;
    if (trail.alive > 0 && Position.x[newest] === Position.x[ship] && Position.y[newest] === Position.y[ship]) {
      Lifetime.age[newest] = 0;
      return;
    }
    const point = spawn(world, trail);
    if (point === NONE) return;
    Position.x[point] = Position.x[ship];
    Position.y[point] = Position.y[ship];
    Lifetime.span[point] = trailAge;

    let travelled = 0;
    for (let id = point - 1, oldest = trail.end - trail.alive; id >= oldest; id--) {
      travelled += length(Position.x[id + 1] - Position.x[id], Position.y[id + 1] - Position.y[id]);
      if (travelled > trailLength) kill(world, trail, id);
    }
  };
};
