import { floats, type Table } from '../src/core/columns';

/** Units a tick. Everything moves by this alone, so a tick ago it stood at Position minus Velocity. */
export interface Velocity {
  readonly x: Float32Array;
  readonly y: Float32Array;
}

export const createVelocity = (table: Table): Velocity => ({
  x: floats(table),
  y: floats(table),
});
