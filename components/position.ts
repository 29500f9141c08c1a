import { floats, type Table } from '../src/core/columns';

/** The centre, in field units from the top left. */
export interface Position {
  readonly x: Float32Array;
  readonly y: Float32Array;
}

export const createPosition = (table: Table): Position => ({
  x: floats(table),
  y: floats(table),
});
