import { ruleOf } from '../src/core/catalogue';
import { headingOf, length, smoothstep } from '../src/core/maths';
import { locateOnPath, type Point } from '../src/core/path';
import { TICKS_PER_SECOND } from '../src/core/time';
import { kindOf } from '../src/world/lookups';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Ticks taken to ease across to a new path. */
const SLIP_TICKS = 70;

/** Gives each enemy on a path the velocity that reaches the path's next point, until its own motion takes over. */
export const pathFollowing: System<World> = (world) => {
  const { enemies, catalogue, progress, Presence, Flight, Motion, Position, Velocity, Lifetime } = world;
  const next: Point = { x: 0.5, y: 0.5 };
  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0 || Flight.path[id] === 0) continue;
      const { layer, motion } = kindOf(world, id);
      if (layer !== 'air') Flight.anchorY[id] += progress.scroll;
      locateOnPath(ruleOf(catalogue, Flight.path, id), ++Flight.age[id], next);
      const slip = smoothstep(SLIP_TICKS, 0, Flight.age[id]);
      Velocity.x[id] = Flight.anchorX[id] + next.x * Flight.hand[id] + Flight.slipX[id] * slip - Position.x[id];
      Velocity.y[id] = Flight.anchorY[id] + next.y + Flight.slipY[id] * slip - Position.y[id];

      if (motion.length > 0 && Lifetime.age[id] >= motion[0].from) {
        Flight.path[id] = 0;
        Motion.heading[id] = headingOf(Velocity.x[id], Velocity.y[id]);
        Motion.speed[id] = length(Velocity.x[id], Velocity.y[id]) * TICKS_PER_SECOND;
      }
    }
  };
};
