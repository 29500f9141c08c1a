/** Things on the field. Lengths are field units, rates are per second, and periods are ticks. */
import type { Look } from '../looks';

/** A box grown by a radius on every side: a circle, a box or a capsule. It never turns. */
export interface Shape {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

export interface Body {
  readonly look: Look;
  readonly shape: Shape;
  /** How much larger than usual its look is drawn. */
  readonly scale?: number;
}

export interface Pickup extends Body {
  readonly gives: 'points' | 'power' | 'bomb';
  /** What it is worth as points: always for a coin, and for the others when the ship can hold no more. */
  readonly points: number;
  readonly fallSpeed: number;
  /** It flies to a ship that comes this close. */
  readonly magnetRange: number;
}
