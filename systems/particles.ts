import type { Drag } from '../components/drag';
import { poolsWith, type Space, type System } from '../src/world/space';

/** Lets smoke, fire and sparks slow down until the wind has them. */
export const particles: System<Space & { readonly Drag: Drag }> = (world) => {
  const { x, y } = world.Velocity;
  const { keep, wind } = world.Drag;
  const pools = poolsWith(world, world.Velocity, world.Drag);
  return () => {
    for (let index = 0; index < pools.length; index++) {
      const { first, end } = pools[index];
      for (let id = first; id < end; id++) {
        x[id] *= keep[id];
        y[id] = wind[id] + (y[id] - wind[id]) * keep[id];
      }
    }
  };
};
