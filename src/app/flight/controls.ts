import { BOMB } from '../../core/command';
import type { Point } from '../../core/path';
import type { FlightRules } from '../../core/rules/ruleset';
import { createHand } from '../../platform/input/hand';
import type { World } from '../../world/world';
import type { Controls, Input } from '../game';
import { createSteering } from '../steering';

export interface FlightControls extends Controls {
  readonly bomb: () => void;
}

/** In CSS pixels: a tap this near the bomb button is on it. */
const BUTTON_SLACK = 10;

/** The button lets touches through to the canvas, so that a drag which begins on it steers. */
const isOnBombButton = (x: number, y: number): boolean => {
  const box = document.querySelector('.bomb')?.getBoundingClientRect();
  if (!box) return false;
  return Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < box.width / 2 + BUTTON_SLACK;
};

export const createFlightControls = (world: World<FlightRules>, lead: Point, input: Input): FlightControls => {
  const hand = createHand(world, 0, lead);
  const steering = createSteering(hand, input, world.rules.ship.keySpeed);
  let pressed = 0;
  const bomb = (): void => {
    pressed = BOMB;
  };

  return {
    ...steering,
    bomb,
    click: bomb,
    land: ({ x, y }) => {
      const isSecond = input.pointers.fingers.length > 1;
      if (isSecond && (input.settings().bombGesture === 'secondFinger' || isOnBombButton(x, y))) bomb();
    },
    tap: (x, y, count) => {
      if (isOnBombButton(x, y) || (count === 2 && input.settings().bombGesture === 'doubleTap')) bomb();
    },
    press: (code) => {
      if (input.settings().bindings.bomb.includes(code)) bomb();
    },
    issue: (ticksLeft) => {
      hand.issue(ticksLeft, pressed);
      pressed = 0;
    },
    clear: () => {
      steering.clear();
      pressed = 0;
    },
  };
};
