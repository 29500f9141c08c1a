import { poolsWith, type System } from '../src/world/space';

/** Counts each thing's ticks, and kills it at the end of its span. A call to `kill` would halve the loop's speed. */
export const ageing: System = (world) => {
  const { age, span } = world.Lifetime;
  const { serial } = world.Presence;
  const pools = poolsWith(world, world.Lifetime);
  return () => {
    for (let index = 0; index < pools.length; index++) {
      const pool = pools[index];
      let { alive } = pool;
      for (let id = pool.first, end = pool.end; id < end; id++) {
        if (++age[id] < span[id] || span[id] === 0 || serial[id] === 0) continue;
        serial[id] = 0;
        alive--;
      }
      pool.alive = alive;
    }
  };
};
