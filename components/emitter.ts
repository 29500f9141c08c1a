import { floats, integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Pattern } from '../src/core/rules/weapons';

/** Fires a pattern. These numbers are a running pattern's whole state. */
export interface Emitter {
  readonly pattern: RuleColumn<Pattern>;
  /** Ticks since the pattern began; negative while it waits. */
  readonly age: Int32Array;
  /** -1 mirrors the pattern. */
  readonly hand: Int32Array;
  /** Seeds jitter, so that killing one enemy never changes another's shots. */
  readonly seed: Int32Array;
  /** The heading that `locked` guns hold through a burst. */
  readonly lock: Float32Array;
  /** Its `whenSpotted` guns, and its parts', fire before this tick. */
  readonly alertUntil: Int32Array;
}

export const createEmitter = (table: Table): Emitter => ({
  pattern: integers(table),
  age: integers(table),
  hand: integers(table),
  seed: integers(table),
  lock: floats(table),
  alertUntil: integers(table),
});
