import { floats, integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Leg } from '../src/core/rules/weapons';

/** Steers by age-keyed legs. */
export interface Motion {
  readonly legs: RuleColumn<readonly Leg[]>;
  readonly heading: Float32Array;
  /** Units a second. Kept apart from Velocity so that a halt does not lose the heading. */
  readonly speed: Float32Array;
  /** The share by which it outruns that speed. */
  readonly haste: Float32Array;
  /** -1 mirrors its turns. */
  readonly hand: Int32Array;
}

export const createMotion = (table: Table): Motion => ({
  legs: integers(table),
  heading: floats(table),
  speed: floats(table),
  haste: floats(table),
  hand: integers(table),
});
