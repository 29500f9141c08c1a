/** The usual ways to move one craft: the oldest finger's drag, the mouse, keys and a stick. */
import { MovingPoint } from '../core/path';
import { PER_TICK } from '../core/time';
import type { Hand } from '../platform/input/hand';
import type { Controls, Input } from './game';

export type Steering = Required<Pick<Controls, 'drag' | 'hover' | 'gather' | 'clear'>>;

/** A mouse that is away from the craft, as after a pause, is flown to at this speed, so that it sweeps through nothing unseen. */
const GLIDE_SPEED = 1100;
const SLOW_SHARE = 0.45;

/** `keySpeed` is in units a second. */
export const createSteering = (hand: Hand, input: Input, keySpeed: number): Steering => {
  const { pointers, buttons } = input;
  const mouse = new MovingPoint();
  let following: 'no' | 'gliding' | 'caught' = 'no';

  return {
    drag: (finger) => {
      if (finger !== pointers.fingers[0]) return;
      const share = input.settings().sensitivity / input.layout().scale;
      following = 'no';
      hand.push(finger.moveX * share, finger.moveY * share);
    },

    hover: (x, y) => {
      const { left, top, scale } = input.layout();
      mouse.x = (x - left) / scale;
      mouse.y = (y - top) / scale;
      if (following === 'caught') hand.reach(mouse, Infinity);
      else following = 'gliding';
    },

    gather: ({ seconds }) => {
      const { up, down, left, right, slow } = input.settings().bindings;
      const x = Number(buttons.isDown(right)) - Number(buttons.isDown(left)) + buttons.stick.x;
      const y = hand.rail === 'x' ? 0 : Number(buttons.isDown(down)) - Number(buttons.isDown(up)) + buttons.stick.y;
      if (x !== 0 || y !== 0) {
        const distance = keySpeed * seconds * (buttons.isDown(slow) ? SLOW_SHARE : 1);
        const share = distance / Math.max(1, Math.sqrt(x * x + y * y));
        following = 'no';
        hand.push(x * share, y * share);
      } else if (following === 'gliding' && hand.reach(mouse, GLIDE_SPEED * Math.max(seconds, PER_TICK))) {
        following = 'caught';
      }
    },

    clear: () => {
      following = 'no';
      hand.clear();
    },
  };
};
