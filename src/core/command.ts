import { clamp } from './maths';

/**
 * All that one player does in one tick, as a 31-bit integer: two buttons, then the move across
 * and the move down as 14 signed bits each, in sixteenths of a unit, then a third button.
 * It is the simulation's only input.
 */
export type Command = number;

export const IDLE: Command = 0;
export const BOMB = 1;
export const FIRE = 2;
/** Takes up a lost run again, in a mode that allows it. */
export const CONTINUE: number = 1 << 30;

export const STEPS_PER_UNIT = 16;
const MOST_STEPS = 0x1fff;
const MOVE_MASK = 0x3fff;

const toSteps = (units: number): number =>
  clamp(Math.round(units * STEPS_PER_UNIT), -MOST_STEPS, MOST_STEPS) & MOVE_MASK;

/** Rounds a move, in units, to the nearest that a command can hold. */
export const packCommand = (moveX: number, moveY: number, buttons: number): Command =>
  buttons | (toSteps(moveX) << 2) | (toSteps(moveY) << 16);

export const moveXOf = (command: Command): number => ((command << 16) >> 18) / STEPS_PER_UNIT;

export const moveYOf = (command: Command): number => ((command << 2) >> 18) / STEPS_PER_UNIT;
