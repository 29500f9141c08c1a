import { integers, type Table } from '../src/core/columns';

/** Whether a pooled entity is in use. */
export interface Presence {
  /** Which of its pool's spawns it is, from 1; 0 once dead. Ids are reused, and serials are not. */
  readonly serial: Int32Array;
}

export const createPresence = (table: Table): Presence => ({
  serial: integers(table),
});
