import { headingOf, length } from '../src/core/maths';
import { MovingPoint } from '../src/core/path';
import { TICKS_PER_SECOND } from '../src/core/time';
import { locateFlight, ridesGround } from '../src/world/flight-path';
import { kindOf } from '../src/world/lookups';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Gives each enemy on a path the velocity that reaches the path's next point, until its own motion takes over. */
export const pathFollowing: System<World> = (world) => {
  const { enemies, progress, Presence, Flight, Motion, Position, Velocity, Lifetime } = world;
  const next = new MovingPoint();
  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0 || Flight.path[id] === 0) continue;
      const kind = kindOf(world, id);
      const { motion } = kind;
      if (ridesGround(kind)) Flight.anchorY[id] += progress.scroll;
      Flight.age[id]++;
      locateFlight(world, id, 0, next);
      Velocity.x[id] = next.x - Position.x[id];
      Velocity.y[id] = next.y - Position.y[id];

      if (motion.length > 0 && Lifetime.age[id] >= motion[0].from) {
        Flight.path[id] = 0;
        Motion.heading[id] = headingOf(Velocity.x[id], Velocity.y[id]);
        Motion.speed[id] = length(Velocity.x[id], Velocity.y[id]) * TICKS_PER_SECOND;
      }
    }
  };
};
