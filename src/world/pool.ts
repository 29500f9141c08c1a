/**
 * A kind of thing is a pool: bitECS entities made once, in one id range, with a fixed set of components.
 * Loop over `first ≤ id < end`, passing over those whose serial is 0.
 *
 * A packed pool spawns at its end and closes its gaps, in order, once they are a ninth of it. So work
 * follows what is alive, and overlapping sprites never swap places. Its ids move: keep none across a tick.
 * Any other pool reuses its lowest free id, and its entities stay where they are.
 */
import type { Space } from './space';

/** What `spawn` gives when a pool is full. bitECS never issues id 0. */
export const NONE = 0;

/** All that changes in a pool, apart from its columns. */
export interface PoolState {
  end: number;
  alive: number;
  /** Alive, or killed in this tick. A pool is full when this reaches its size, however many gaps it has. */
  held: number;
  /** Since the world began. */
  spawned: number;
}

export interface Pool extends PoolState {
  readonly first: number;
  readonly size: number;
  readonly packed: boolean;
  /** Opposite sides collide. */
  readonly side: 'player' | 'enemy' | 'neither';
  /** Where each of its columns starts in the table. */
  readonly rows: Int32Array;
}

const LIVE_PER_GAP = 8;

/** The ids that a pool needs: a packed one has room for its gaps too. */
export const idsNeeded = (size: number, packed: boolean): number =>
  packed ? size + Math.ceil(size / LIVE_PER_GAP) : size;

/** Takes a free entity with every field zeroed, or NONE. */
export const spawn = ({ table, Presence }: Space, pool: Pool): number => {
  if (pool.held >= pool.size) return NONE;
  let id = pool.packed ? pool.end : pool.first;
  while (id < pool.end && Presence.serial[id] !== 0) id++;
  if (id === pool.end) pool.end++;
  for (let row = 0; row < pool.rows.length; row++) table.cells[pool.rows[row] + id] = 0;
  pool.alive++;
  pool.held++;
  Presence.serial[id] = ++pool.spawned;
  return id;
};

export const kill = ({ Presence }: Space, pool: Pool, id: number): void => {
  if (Presence.serial[id] === 0) return;
  Presence.serial[id] = 0;
  pool.alive--;
};

export const killAll = (space: Space, pool: Pool): void => {
  for (let id = pool.first; id < pool.end; id++) kill(space, pool, id);
};

/** From this many neighbours up, one `copyWithin` a column costs less than a loop. */
const LONG_STRETCH = 24;

const shift = (cells: Int32Array, rows: Int32Array, to: number, from: number, count: number): void => {
  for (let row = 0; row < rows.length; row++) {
    const start = rows[row];
    if (count >= LONG_STRETCH) cells.copyWithin(start + to, start + from, start + from + count);
    else for (let index = start; index < start + count; index++) cells[index + to] = cells[index + from];
  }
};

const closeGaps = ({ table: { cells }, Presence: { serial } }: Space, pool: Pool): void => {
  const { rows, end } = pool;
  let to = pool.first;
  for (let id = pool.first; id < end; id++) {
    const from = id;
    while (id < end && serial[id] !== 0) id++;
    if (from !== to && id > from) shift(cells, rows, to, from, id - from);
    to += id - from;
  }
  pool.end = to;
};

/** Frees what was killed in this tick. */
export const reap = (space: Space, pool: Pool): void => {
  pool.held = pool.alive;
  while (pool.end > pool.first && space.Presence.serial[pool.end - 1] === 0) pool.end--;
  const gaps = pool.end - pool.first - pool.alive;
  if (pool.packed && gaps * LIVE_PER_GAP > pool.alive) closeGaps(space, pool);
};
