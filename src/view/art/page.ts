/** What the page and the baking worker agree on. */
import type { Look } from '../../core/looks';
import type { Traits } from './art';
import type { Grid } from './grid';

/** Each sheet gets one page of the atlas, of this many pixels. */
export const PAGE_WIDTH = 2048;
export const PAGE_HEIGHT = 1280;

export const shadowOf = (look: Look): Look => `${look} shadow`;

/** A baked look. Its frames lie side by side. */
export interface Tile {
  readonly look: Look;
  readonly grid: Grid;
  readonly traits: Traits;
  /** Its place on the page. */
  readonly x: number;
  readonly y: number;
  /** Premultiplied RGBA. */
  readonly pixels: Uint8ClampedArray;
}

export interface Order {
  /** Tells this order's tiles from those of an abandoned one. */
  readonly ticket: number;
  readonly sheet: string;
  readonly density: number;
}

export interface Delivery {
  readonly ticket: number;
  /** Null once the sheet is complete. */
  readonly tile: Tile | null;
}
