import { FIRE } from '../../../core/command';
import { MovingPoint, type Point } from '../../../core/path';
import type { ShooterRules } from '../../../core/rules/classics';
import { createHand } from '../../../platform/input/hand';
import type { Finger } from '../../../platform/input/pointers';
import type { World } from '../../../world/world';
import type { Controls, Input } from '../../game';
import { createSteering } from '../../steering';

/** The cannon jumps to the finger or the mouse. A press during a reload fires as the reload ends. */
export const cannonControls = (world: World<ShooterRules>, lead: Point, input: Input): Controls => {
  const { pointers, buttons } = input;
  const hand = createHand(world, 0, lead);
  const { gather, clear } = createSteering(hand, input, world.rules.ship.keySpeed);
  const goal = new MovingPoint();
  /** How many shots there will have been once every press is answered. */
  let shotsAsked = 0;

  const pull = (): void => {
    shotsAsked = world.shots.spawned + 1;
  };
  const jump = (x: number): void => {
    const { left, scale } = input.layout();
    goal.x = (x - left) / scale;
    hand.reach(goal, Infinity);
  };
  const follow = (finger: Finger): void => {
    if (finger === pointers.fingers[0]) jump(finger.x);
  };

  return {
    gather,
    hover: jump,
    click: pull,
    drag: follow,
    land: (finger) => {
      follow(finger);
      pull();
    },
    press: (code) => {
      if (input.settings().bindings.bomb.includes(code)) pull();
    },
    issue: () => {
      const isHeld =
        pointers.fingers.length > 0 || pointers.isMouseDown || buttons.isDown(input.settings().bindings.bomb);
      // A jump shared among a frame's ticks would land, and could be hit, on the way.
      hand.issue(1, isHeld || world.shots.spawned < shotsAsked ? FIRE : 0);
    },
    clear: () => {
      clear();
      shotsAsked = 0;
    },
  };
};
