import { integers, type Table } from '../src/core/columns';

/** Counts ticks since the spawn. */
export interface Lifetime {
  readonly age: Int32Array;
  /** The age at which it dies; 0 for never. */
  readonly span: Int32Array;
}

export const createLifetime = (table: Table): Lifetime => ({
  age: integers(table),
  span: integers(table),
});
