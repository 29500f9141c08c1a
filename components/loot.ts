import { floats, integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Pickup } from '../src/core/rules/bodies';

/** Can be collected. */
export interface Loot {
  readonly kind: RuleColumn<Pickup>;
  /** Its speed toward the ship in units a tick; 0 while it only falls. */
  readonly pull: Float32Array;
}

export const createLoot = (table: Table): Loot => ({
  kind: integers(table),
  pull: floats(table),
});
