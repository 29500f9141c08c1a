import { integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Part } from '../src/core/rules/enemies';

/** Rides on another enemy. */
export interface Attachment {
  readonly part: RuleColumn<Part>;
  /** The carrier's id and serial. */
  readonly carrier: Int32Array;
  readonly carrierSerial: Int32Array;
}

export const createAttachment = (table: Table): Attachment => ({
  part: integers(table),
  carrier: integers(table),
  carrierSerial: integers(table),
});
