/** Sprites that belong to no entity, written afresh each frame: shadows, flames, clouds, and craft with their style. */
import { createLifetime } from '../../components/lifetime';
import { createPosition } from '../../components/position';
import { createPresence } from '../../components/presence';
import { createSprite } from '../../components/sprite';
import { createVelocity } from '../../components/velocity';
import { createTable, floats, type Table } from '../core/columns';
import { DRAWN_ROWS } from '../world/space';

export interface Stamps {
  readonly table: Table;
  count: number;
  readonly serial: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Between ticks it is drawn part of the way back along this. */
  readonly velocityX: Float32Array;
  readonly velocityY: Float32Array;
  readonly look: Int32Array;
  readonly scale: Float32Array;
  readonly angle: Float32Array;
  /** Ticks, for looks that move by themselves. */
  readonly age: Int32Array;
  /** From -1 to 1: how far it rolls to its right. */
  readonly bank: Float32Array;
  /** Scales its length alone. */
  readonly stretch: Float32Array;
  readonly opacity: Float32Array;
  /** Up to 1 for white hot, down to -1 for burnt black. */
  readonly flash: Float32Array;
}

export const STAMP_ROWS: number = DRAWN_ROWS + 4;
/** In a frame. */
const MOST_STAMPS = 2047;

export const createStamps = (): Stamps => {
  // The cell past the last takes whatever does not fit, and is never drawn.
  const table = createTable(MOST_STAMPS + 1, STAMP_ROWS);
  const { serial } = createPresence(table);
  const { x, y } = createPosition(table);
  const { x: velocityX, y: velocityY } = createVelocity(table);
  const { look, scale, angle } = createSprite(table);
  const { age } = createLifetime(table);
  const style = { bank: floats(table), stretch: floats(table), opacity: floats(table), flash: floats(table) };
  return { table, count: 0, serial: serial.fill(1), x, y, velocityX, velocityY, look, scale, angle, age, ...style };
};

/** Older than any look's entrance. */
const SETTLED = 60;

/** Adds a plain sprite at the origin, and gives its index for the caller to place and style. */
export const stamp = (stamps: Stamps, look: number): number => {
  const index = stamps.count;
  stamps.count = Math.min(index + 1, MOST_STAMPS);
  stamps.look[index] = look;
  stamps.age[index] = SETTLED;
  stamps.x[index] = stamps.y[index] = stamps.angle[index] = stamps.bank[index] = stamps.flash[index] = 0;
  stamps.velocityX[index] = stamps.velocityY[index] = 0;
  stamps.scale[index] = stamps.stretch[index] = stamps.opacity[index] = 1;
  return index;
};
