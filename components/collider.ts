import { floats, type Table } from '../src/core/columns';

/** A box grown by a radius on every side. */
export interface Collider {
  readonly halfWidth: Float32Array;
  readonly halfHeight: Float32Array;
  readonly radius: Float32Array;
  /** No part of it is further than this from its centre. */
  readonly bound: Float32Array;
  /** A miss by less than this is a graze. */
  readonly halo: Float32Array;
}

export const createCollider = (table: Table): Collider => ({
  halfWidth: floats(table),
  halfHeight: floats(table),
  radius: floats(table),
  bound: floats(table),
  halo: floats(table),
});
