import { floats, integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Beam } from '../src/core/rules/weapons';

/** A beam or a searchlight. It starts at Position and points along Sprite.angle; a searchlight's Damage is 0. */
export interface Ray {
  readonly kind: RuleColumn<Beam>;
  readonly length: Float32Array;
  /** From edge to edge, at its origin and at its far end. */
  readonly width: Float32Array;
  readonly endWidth: Float32Array;
  /** Ticks of harmless warning left; 0 once it is lit. */
  readonly warning: Int32Array;
  /** How far it turned in this tick. */
  readonly turned: Float32Array;
  /** 1 while a searchlight holds the ship. */
  readonly holding: Int32Array;
  /** -1 mirrors its sweep. */
  readonly hand: Int32Array;
  /** The id and serial of the enemy that it is mounted on, if any. */
  readonly owner: Int32Array;
  readonly ownerSerial: Int32Array;
  /** Its origin, as its owner sees it. */
  readonly mountX: Float32Array;
  readonly mountY: Float32Array;
  /** The heading that it was fired at; from its owner's facing, if it turns with that. */
  readonly aim: Float32Array;
}

export const createRay = (table: Table): Ray => ({
  kind: integers(table),
  length: floats(table),
  width: floats(table),
  endWidth: floats(table),
  warning: integers(table),
  turned: floats(table),
  holding: integers(table),
  hand: integers(table),
  owner: integers(table),
  ownerSerial: integers(table),
  mountX: floats(table),
  mountY: floats(table),
  aim: floats(table),
});
