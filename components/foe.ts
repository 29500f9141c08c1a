import { integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Pickup } from '../src/core/rules/bodies';
import type { Enemy } from '../src/core/rules/enemies';

/** An enemy, and what it leaves behind. */
export interface Foe {
  readonly kind: RuleColumn<Enemy>;
  readonly carries: RuleColumn<Pickup>;
}

export const createFoe = (table: Table): Foe => ({
  kind: integers(table),
  carries: integers(table),
});
