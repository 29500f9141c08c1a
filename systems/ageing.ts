import { kill } from '../src/world/pool';
import { poolsWith, type System } from '../src/world/space';

/** Counts each thing's ticks, and kills it at the end of its span. */
export const ageing: System = (world) => {
  const { age, span } = world.Lifetime;
  const pools = poolsWith(world, world.Lifetime);
  return () => {
    for (let index = 0; index < pools.length; index++) {
      const pool = pools[index];
      for (let id = pool.first, end = pool.end; id < end; id++) {
        if (++age[id] >= span[id] && span[id] !== 0) kill(world, pool, id);
      }
    }
  };
};
