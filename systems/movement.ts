import { poolsWith, type System } from '../src/world/space';

/** Moves everything by its velocity. The dead move too: that costs less than asking. */
export const movement: System = (world) => {
  const { x, y } = world.Position;
  const { x: velocityX, y: velocityY } = world.Velocity;
  const pools = poolsWith(world, world.Position, world.Velocity);
  return () => {
    for (let index = 0; index < pools.length; index++) {
      const { first, end } = pools[index];
      for (let id = first; id < end; id++) {
        x[id] += velocityX[id];
        y[id] += velocityY[id];
      }
    }
  };
};
