import { floats, integers, type Table } from '../src/core/columns';

/** How it is shown. */
export interface Sprite {
  /** A number from `lookId`. */
  readonly look: Int32Array;
  readonly scale: Float32Array;
  /** The heading that it faces. */
  readonly angle: Float32Array;
}

export const createSprite = (table: Table): Sprite => ({
  look: integers(table),
  scale: floats(table),
  angle: floats(table),
});
