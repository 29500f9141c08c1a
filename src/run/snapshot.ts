import type { StageTally } from '../core/medals';
import type { PoolState } from '../world/pool';
import type { Progress, Tally } from '../world/state';
import type { World } from '../world/world';

/** A world at one tick. It lives in memory only, and fits any world made from the same rules. */
export interface Snapshot {
  readonly progress: Progress;
  readonly tally: Tally;
  readonly openingTally: Tally;
  readonly stageTally: StageTally;
  readonly pools: readonly PoolState[];
  /** The used part of each pool's columns, one after another. */
  readonly cells: Int32Array;
}

export const takeSnapshot = ({ table, pools, progress, tally, openingTally, stageTally }: World): Snapshot => {
  const cells = new Int32Array(pools.reduce((sum, pool) => sum + pool.rows.length * (pool.end - pool.first), 0));
  let next = 0;
  for (const { rows, first, end } of pools) {
    for (const row of rows) {
      for (let id = first; id < end; id++) cells[next++] = table.cells[row + id];
    }
  }
  return {
    progress: { ...progress },
    tally: { ...tally },
    openingTally: { ...openingTally },
    stageTally: { ...stageTally },
    pools: pools.map(({ end, alive, held, spawned }) => ({ end, alive, held, spawned })),
    cells,
  };
};

export const restoreSnapshot = (world: World, snapshot: Snapshot): void => {
  Object.assign(world.progress, snapshot.progress);
  Object.assign(world.tally, snapshot.tally);
  Object.assign(world.openingTally, snapshot.openingTally);
  Object.assign(world.stageTally, snapshot.stageTally);
  world.events.count = 0;
  // A reference to an enemy is judged by its serial, so none from the abandoned future may remain.
  world.Presence.serial.fill(0);
  let next = 0;
  world.pools.forEach((pool, index) => {
    const { rows, first, end } = Object.assign(pool, snapshot.pools[index]);
    for (const row of rows) {
      for (let id = first; id < end; id++) world.table.cells[row + id] = snapshot.cells[next++];
    }
  });
};
