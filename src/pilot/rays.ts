/** What a pilot expects of beams and searchlights: that each goes on moving and turning as it was seen to. */
import { cos, sin, type Angle } from '../core/maths';
import type { Ticks } from '../core/time';

export interface RaySighting {
  /** Its origin, and that point's units a tick. */
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  /** Its heading, and what a tick adds to that. */
  angle: Angle;
  turn: Angle;
  length: number;
  width: number;
  endWidth: number;
  /** A guess, from how long its warning has been shown; 0 once it is lit. */
  litIn: Ticks;
  isWarning: boolean;
  hurts: boolean;
}

export interface Ray {
  seen: RaySighting;
  /** For each tick from now: its origin, and the way that it points. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly alongX: Float32Array;
  readonly alongY: Float32Array;
  /** The tick from which to keep out of it. */
  from: Ticks;
}

/** It means to be clear of a beam this long before it is lit. */
const SPARE = 6;

export const blankRaySighting = (): RaySighting => ({
  x: 0.5,
  y: 0.5,
  velocityX: 0.5,
  velocityY: 0.5,
  angle: 0.5,
  turn: 0.5,
  length: 0.5,
  width: 0.5,
  endWidth: 0.5,
  litIn: 0,
  isWarning: false,
  hurts: false,
});

export const createRay = (horizon: Ticks): Ray => ({
  seen: blankRaySighting(),
  x: new Float32Array(horizon + 1),
  y: new Float32Array(horizon + 1),
  alongX: new Float32Array(horizon + 1),
  alongY: new Float32Array(horizon + 1),
  from: 0,
});

export const forecastRay = (seen: RaySighting, delay: Ticks, ray: Ray): void => {
  ray.seen = seen;
  ray.from = Math.max(0, seen.litIn - delay - SPARE);
  const turnSin = sin(seen.turn);
  const turnCos = cos(seen.turn);
  let alongX = sin(seen.angle + seen.turn * delay);
  let alongY = cos(seen.angle + seen.turn * delay);
  for (let tick = 0; tick < ray.x.length; tick++) {
    ray.x[tick] = seen.x + seen.velocityX * (delay + tick);
    ray.y[tick] = seen.y + seen.velocityY * (delay + tick);
    ray.alongX[tick] = alongX;
    ray.alongY[tick] = alongY;
    const turnedX = alongX * turnCos + alongY * turnSin;
    alongY = alongY * turnCos - alongX * turnSin;
    alongX = turnedX;
  }
};
