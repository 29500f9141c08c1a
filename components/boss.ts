import { integers, type Table } from '../src/core/columns';

/** Progress through a fight of phases. */
export interface Boss {
  /** Phases begun so far: 0 while it enters. */
  readonly phase: Int32Array;
  readonly phaseAge: Int32Array;
  /** Index into the phase's attacks. */
  readonly attack: Int32Array;
  /** Negative during the rest before a phase. */
  readonly attackAge: Int32Array;
}

export const createBoss = (table: Table): Boss => ({
  phase: integers(table),
  phaseAge: integers(table),
  attack: integers(table),
  attackAge: integers(table),
});
