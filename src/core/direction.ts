/**
 * Trigonometry that makes no garbage. A fraction is boxed whenever it crosses a call that the engine has not
 * inlined, and a busy function cannot inline many sines, so it keeps a Direction and has that filled in.
 */
import { cos, headingOf, sin, type Angle } from './maths';

export interface Direction {
  heading: Angle;
  x: number;
  y: number;
}

export const createDirection = (): Direction => ({ heading: 0.5, x: 0.5, y: 0.5 });

/** Sets x and y to the sine and cosine of the heading. */
export const fromHeading = (direction: Direction): void => {
  direction.x = sin(direction.heading);
  direction.y = cos(direction.heading);
};

/** Sets the heading to that of x and y. */
export const fromVector = (direction: Direction): void => {
  direction.heading = headingOf(direction.x, direction.y);
};
