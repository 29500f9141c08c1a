import { integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Pickup } from '../src/core/rules/bodies';
import type { Enemy } from '../src/core/rules/enemies';

/** An enemy, and what it leaves behind. */
export interface Foe {
  readonly kind: RuleColumn<Enemy>;
  readonly carries: RuleColumn<Pickup>;
  /** 1 if a gun fired it, so that it is worth nothing. */
  readonly launched: Int32Array;
  /** Ticks since its fuse tripped; 0 until then, and DEFUSED once a loop has caught it. */
  readonly tripped: Int32Array;
}

export const createFoe = (table: Table): Foe => ({
  kind: integers(table),
  carries: integers(table),
  launched: integers(table),
  tripped: integers(table),
});

export const DEFUSED = -1;
