import { keyStride } from '../../../core/keys';
import type { Point } from '../../../core/path';
import type { ShooterRules } from '../../../core/rules/classics';
import { createHand } from '../../../platform/input/hand';
import type { Finger } from '../../../platform/input/pointers';
import type { World } from '../../../world/world';
import type { Controls, Input } from '../../game';
import { dragging } from './dragging';

export const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
const STEPS_X = [0, -1, 1, 0];
const STEPS_Y = [-1, 0, 0, 1];

export interface ThunderControls extends Controls {
  /** One of the four on-screen buttons, by its place in DIRECTIONS, went down or up. */
  readonly touch: (direction: number, isDown: boolean) => void;
}

export const thunderControls = (world: World<ShooterRules>, lead: Point, input: Input): ThunderControls => {
  const { pointers, buttons } = input;
  const { ship } = world.rules;
  const hand = createHand(world, 0, lead);
  const touched = DIRECTIONS.map(() => false);
  /** For how many ticks each direction has been held, and its presses that have yet to move the ship. */
  const held = DIRECTIONS.map(() => 0);
  const presses = DIRECTIONS.map(() => 0);

  const drag = (finger: Finger): void => {
    const share = input.settings().sensitivity / input.layout().scale;
    if (pointers.fingers.indexOf(finger) <= 0) hand.push(finger.moveX * share, finger.moveY * share);
  };

  return {
    ...dragging(input, drag),
    touch: (direction, isDown) => {
      if (isDown) presses[direction]++;
      touched[direction] = isDown;
    },
    press: (code) => {
      const direction = DIRECTIONS.findIndex((name) => input.settings().bindings[name].includes(code));
      if (direction >= 0) presses[direction]++;
    },
    gather: ({ seconds }) =>
      hand.push(buttons.stick.x * ship.keySpeed * seconds, buttons.stick.y * ship.keySpeed * seconds),
    issue: (ticksLeft) => {
      const { bindings } = input.settings();
      for (let direction = 0; direction < DIRECTIONS.length; direction++) {
        const isDown = touched[direction] || buttons.isDown(bindings[DIRECTIONS[direction]]);
        held[direction] = isDown && presses[direction] === 0 ? held[direction] + 1 : 0;
        const stride = keyStride(ship, held[direction]) * (held[direction] > 0 ? 1 : presses[direction]);
        hand.push(STEPS_X[direction] * stride, STEPS_Y[direction] * stride);
        presses[direction] = 0;
      }
      hand.issue(ticksLeft, 0);
    },
    clear: () => {
      hand.clear();
      presses.fill(0);
      touched.fill(false);
    },
  };
};
