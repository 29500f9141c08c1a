/** Follows things by eye: how each turns and gains speed is inferred from one sighting to the next. */
import type { Angle } from '../core/maths';
import type { Ticks } from '../core/time';
import { TICKS_PER_PLAN } from './pilot';

export interface Course {
  x: number;
  y: number;
  /** Units a tick. */
  velocityX: number;
  velocityY: number;
  /** The change of heading, and of speed, in a tick. */
  turn: Angle;
  gain: number;
  /** Whether it has ever been seen to do anything but fly straight. */
  hasSwerved: boolean;
}

/** A change sharper than these, a tick, is one jolt and will not go on. */
const MOST_TURN = 0.08;
const MOST_GAIN = 0.25;
/** A change in velocity smaller than this, between sightings, goes unnoticed. */
const LEAST_CHANGE = 0.002;
/** Serials rise for ever, so they share slots. With this many for each thing alive, two seldom meet. */
const SLOTS_PER_THING = 4;

/** Gives a function that fills in a course's turn and gain, given which thing it is. */
export const createTracker = (mostAlive: number): ((course: Course, serial: number) => void) => {
  const slots = mostAlive * SLOTS_PER_THING;
  const serials = new Int32Array(slots);
  const lastX = new Float32Array(slots);
  const lastY = new Float32Array(slots);
  const swerved = new Uint8Array(slots);

  return (course, serial) => {
    const slot = serial % slots;
    const { velocityX, velocityY } = course;
    const wasX = lastX[slot];
    const wasY = lastY[slot];
    course.turn = 0;
    course.gain = 0;
    if (serials[slot] !== serial) {
      serials[slot] = serial;
      swerved[slot] = 0;
    } else if (Math.abs(velocityX - wasX) + Math.abs(velocityY - wasY) > LEAST_CHANGE) {
      swerved[slot] = 1;
      const gain =
        (Math.sqrt(velocityX * velocityX + velocityY * velocityY) - Math.sqrt(wasX * wasX + wasY * wasY)) /
        TICKS_PER_PLAN;
      const along = velocityX * wasX + velocityY * wasY;
      // A small angle is its own tangent.
      const turn = along > 0 ? (velocityX * wasY - velocityY * wasX) / along / TICKS_PER_PLAN : 0;
      if (Math.abs(turn) < MOST_TURN) course.turn = turn;
      if (Math.abs(gain) < MOST_GAIN) course.gain = gain;
    }
    course.hasSwerved = swerved[slot] === 1;
    lastX[slot] = velocityX;
    lastY[slot] = velocityY;
  };
};

export const createCourse = (): Course => ({
  x: 0.5,
  y: 0.5,
  velocityX: 0.5,
  velocityY: 0.5,
  turn: 0.5,
  gain: 0.5,
  hasSwerved: false,
});

/** Writes into `to` where `from` will be in a few ticks, if it goes on as it is. They may be one object. */
export const follow = (from: Course, ticks: Ticks, to: Course): void => {
  const { velocityX, velocityY, turn, gain } = from;
  const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
  const growth = speed === 0 ? 1 : Math.max(0, 1 + (gain * ticks) / speed);
  // A rotation from the tangent of its half angle, which needs no trigonometry.
  const half = (turn * ticks) / 2;
  const scale = growth / (1 + half * half);
  to.velocityX = (velocityX * (1 - half * half) + velocityY * 2 * half) * scale;
  to.velocityY = (velocityY * (1 - half * half) - velocityX * 2 * half) * scale;
  to.x = from.x + ((velocityX + to.velocityX) * ticks) / 2;
  to.y = from.y + ((velocityY + to.velocityY) * ticks) / 2;
  to.turn = turn;
  to.gain = gain;
};
