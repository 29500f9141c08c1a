/**
 * What crosses a stage boundary: the score and the stores, the random state, the ship and what little
 * else is in the air. Every value goes by its name, so a checkpoint outlives a change of column layout.
 * It only saves time: whoever restores one checks a hash, and can always step from the start instead.
 */
import { startOf, type Column } from '../core/columns';
import { knownLooks, lookId, type Look } from '../core/looks';
import type { Ticks } from '../core/time';
import type { Pool } from '../world/pool';
import type { World } from '../world/world';
import { takeSnapshot } from './snapshot';

export interface Checkpoint {
  readonly tick: Ticks;
  /** The world's plain numbers and its pools' counts, as in `tally` → `score`. */
  readonly numbers: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Columns that hold anything but zeroes, as in `players.Position.x`. */
  readonly columns: Readonly<Record<string, Column>>;
  /** What the numbers in `Sprite.look` stood for. */
  readonly looks: readonly Look[];
}

const namedPools = (world: World): [string, Pool][] =>
  Object.entries(world).filter(([, value]) => world.pools.includes(value));

/** The used part of each pool's columns. */
const namedColumns = (world: World): [string, Column][] => {
  const columns = Object.entries(world).flatMap(([component, fields]) =>
    /^[A-Z]/.test(component)
      ? Object.entries<Column>(fields).map(([field, column]) => [`${component}.${field}`, column] as const)
      : [],
  );
  return namedPools(world).flatMap(([poolName, { rows, first, end }]) =>
    (end > first ? columns : [])
      .filter(([, column]) => rows.includes(startOf(column)))
      .map(([name, column]): [string, Column] => [`${poolName}.${name}`, column.subarray(first, end)]),
  );
};

export const takeCheckpoint = (world: World): Checkpoint => {
  const { cells: _cells, pools: _pools, ...ledgers } = takeSnapshot(world);
  const counts = namedPools(world).map(([name, { first, end, alive, spawned }]) => [
    name,
    { used: end - first, alive, spawned },
  ]);
  const filled = namedColumns(world).filter(([, column]) => column.some((value) => !Object.is(value, 0)));
  return {
    tick: world.progress.tick,
    numbers: { ...ledgers, ...Object.fromEntries(counts) },
    columns: Object.fromEntries(filled.map(([name, column]) => [name, column.slice()])),
    looks: knownLooks(),
  };
};

export const restoreCheckpoint = (world: World, { numbers, columns, looks }: Checkpoint): void => {
  world.table.cells.fill(0);
  for (const [name, value] of Object.entries(world)) {
    if (!(name in numbers)) continue;
    const { used, alive, spawned } = numbers[name];
    const isPool = world.pools.includes(value);
    Object.assign(value, isPool ? { end: value.first + used, alive, held: alive, spawned } : numbers[name]);
  }
  for (const [name, column] of namedColumns(world)) column.set(columns[name] ?? []);
  world.Sprite.look.set(world.Sprite.look.map((look) => lookId(looks[look])));
};
