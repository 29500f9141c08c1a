import { reap } from '../src/world/pool';
import type { System } from '../src/world/space';

/** Frees what died in this tick. It comes last, because it moves the entities of packed pools. */
export const reaping: System = (world) => () => {
  for (let index = 0; index < world.pools.length; index++) reap(world, world.pools[index]);
};
