import { integers, type RuleColumn, type Table } from '../src/core/columns';
import type { Vehicle } from '../src/core/rules/ruleset';

/** Steered by the commands of one player: the first entity by the first player's, and so on. */
export interface Player {
  readonly vehicle: RuleColumn<Vehicle>;
  /** The one being flown included. */
  readonly lives: Int32Array;
  readonly bombs: Int32Array;
  /** From 1. */
  readonly power: Int32Array;
  /** Ticks since a hit that a bomb could still undo; 0 when there is none. */
  readonly struck: Int32Array;
  /** Ticks of bomb left. */
  readonly bombing: Int32Array;
  /** Ticks until the contrail can close a loop again. */
  readonly disarmed: Int32Array;
  /** In a ball game: the points that it has won, and the balls that it has sent back. */
  readonly points: Int32Array;
  readonly returns: Int32Array;
}

export const createPlayer = (table: Table): Player => ({
  vehicle: integers(table),
  lives: integers(table),
  bombs: integers(table),
  power: integers(table),
  struck: integers(table),
  bombing: integers(table),
  disarmed: integers(table),
  points: integers(table),
  returns: integers(table),
});
