import { floats, integers, type Table } from '../src/core/columns';

/** Hurts what it touches on the other side. */
export interface Damage {
  readonly amount: Float32Array;
  /** One of `Strike`. */
  readonly style: Int32Array;
  /** 1 once it has grazed the ship, which counts once. */
  readonly grazed: Int32Array;
}

export const createDamage = (table: Table): Damage => ({
  amount: floats(table),
  style: integers(table),
  grazed: integers(table),
});

export const Strike = {
  /** Hurts for as long as it touches. */
  Ram: 0,
  /** Hurts one thing, and is gone. */
  Spend: 1,
  /** Hurts each thing once, as it enters. */
  Pierce: 2,
} as const;
