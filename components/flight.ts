import { floats, integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Path } from '../src/core/rules/enemies';

/** Follows a path. */
export interface Flight {
  readonly path: RuleColumn<Path>;
  /** Ticks since the path began; negative while it waits behind a warning. */
  readonly age: Int32Array;
  /** -1 mirrors the path. */
  readonly hand: Int32Array;
  /** The x of its cue. */
  readonly lane: Float32Array;
  /** Where the path is measured from. For a ground unit this rides on the ground. */
  readonly anchorX: Float32Array;
  readonly anchorY: Float32Array;
  /** How far from the path's start it was as the path began; it eases across. */
  readonly slipX: Float32Array;
  readonly slipY: Float32Array;
}

export const createFlight = (table: Table): Flight => ({
  path: integers(table),
  age: integers(table),
  hand: integers(table),
  lane: floats(table),
  anchorX: floats(table),
  anchorY: floats(table),
  slipX: floats(table),
  slipY: floats(table),
});
