import { floats, integers, type Table } from '../src/core/columns';

/** Bounces between paddles. */
export interface Ball {
  /** Its course, in units a tick. Velocity differs from this in a tick with a bounce. */
  readonly courseX: Float32Array;
  readonly courseY: Float32Array;
  /** Units a second on each axis, were it flying diagonally. */
  readonly pace: Float32Array;
  /** Ticks until it is served. */
  readonly wait: Int32Array;
  /** 1 once it has glanced off the side of a paddle that missed it. */
  readonly glanced: Int32Array;
  /** Returns since the serve. */
  readonly rally: Int32Array;
}

export const createBall = (table: Table): Ball => ({
  courseX: floats(table),
  courseY: floats(table),
  pace: floats(table),
  wait: integers(table),
  glanced: integers(table),
  rally: integers(table),
});
