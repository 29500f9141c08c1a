import type { Point } from '../core/path';

/** A point to be written in play. A literal would share its layout with Position's, and V8 would box every write. */
export class Spot implements Point {
  x = 0;
  y = 0;
}
