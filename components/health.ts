import { floats, integers, type Table } from '../src/core/columns';

/** Can be hurt by the other side. */
export interface Health {
  readonly points: Float32Array;
  readonly full: Float32Array;
  /** Lost before any points are. */
  readonly shield: Float32Array;
  /** 1 while shots, loops and bombs pass over it. */
  readonly covered: Int32Array;
  /** Nothing hurts it before this tick. */
  readonly safeUntil: Int32Array;
  /** The tick of its last wound. */
  readonly hurtAt: Int32Array;
}

export const createHealth = (table: Table): Health => ({
  points: floats(table),
  full: floats(table),
  shield: floats(table),
  covered: integers(table),
  safeUntil: integers(table),
  hurtAt: integers(table),
});
