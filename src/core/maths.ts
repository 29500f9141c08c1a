/**
 * Maths that gives the same bits in every engine: only + - * /, sqrt and rounding.
 *
 * An angle is a heading in radians. 0 points down the screen and a quarter turn points right,
 * so its direction is (sin, cos) and negating it mirrors left and right.
 */
export type Angle = number;

export const TAU: number = Math.PI * 2;
const QUARTER_TURN = Math.PI / 2;

export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from`, 1 at `to`, and flat at both. */
export const smoothstep = (from: number, to: number, value: number): number => {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
};

export const approach = (value: number, goal: number, mostChange: number): number =>
  value + clamp(goal - value, -mostChange, mostChange);

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The same heading, within half a turn of 0. */
export const wrapAngle = (angle: Angle): Angle => angle - TAU * Math.round(angle / TAU);

/** Taylor series over a quarter turn; off by less than 1e-7. */
export const sin = (angle: Angle): number => {
  const wrapped = wrapAngle(angle);
  const x = wrapped > QUARTER_TURN ? Math.PI - wrapped : wrapped < -QUARTER_TURN ? -Math.PI - wrapped : wrapped;
  const square = x * x;
  const tail = 1 / 5040 - square * (1 / 362880 - square / 39916800);
  return x * (1 - square * (1 / 6 - square * (1 / 120 - square * tail)));
};

export const cos = (angle: Angle): number => sin(angle + QUARTER_TURN);

/** For ratios from 0 to 1. Halving the angle first lets a short series reach 1e-5. */
const arctangent = (ratio: number): Angle => {
  const x = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const square = x * x;
  const tail = 1 / 7 - square * (1 / 9 - square / 11);
  return 2 * x * (1 - square * (1 / 3 - square * (1 / 5 - square * tail)));
};

/** The heading of a vector; 0 for no vector. */
export const headingOf = (x: number, y: number): Angle => {
  const across = Math.abs(x);
  const along = Math.abs(y);
  if (across === 0) return y < 0 ? Math.PI : 0;
  const acute = across <= along ? arctangent(across / along) : QUARTER_TURN - arctangent(along / across);
  const angle = y < 0 ? Math.PI - acute : acute;
  return x < 0 ? -angle : angle;
};

/** Turns the short way round. */
export const turnToward = (angle: Angle, goal: Angle, mostTurn: Angle): Angle =>
  angle + clamp(wrapAngle(goal - angle), -mostTurn, mostTurn);

/** The squared distance from the origin to the nearest point of the segment from (x, y) to (x + dx, y + dy). */
export const closestApproachSquared = (x: number, y: number, dx: number, dy: number): number => {
  const span = dx * dx + dy * dy;
  const share = span === 0 ? 0 : clamp(-(x * dx + y * dy) / span, 0, 1);
  const nearestX = x + dx * share;
  const nearestY = y + dy * share;
  return nearestX * nearestX + nearestY * nearestY;
};
