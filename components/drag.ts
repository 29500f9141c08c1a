import { floats, type Table } from '../src/core/columns';

/** Slows down, as smoke and sparks do. */
export interface Drag {
  /** The share of its velocity that it keeps each tick. */
  readonly keep: Float32Array;
  /** The downward velocity that it settles to. */
  readonly wind: Float32Array;
}

export const createDrag = (table: Table): Drag => ({
  keep: floats(table),
  wind: floats(table),
});
