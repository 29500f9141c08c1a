import { MovingPoint, type Point } from '../../../core/path';
import type { CourtRules } from '../../../core/rules/classics';
import { createHand } from '../../../platform/input/hand';
import type { Finger } from '../../../platform/input/pointers';
import { isTurned } from '../../../view/classics/turn';
import type { World } from '../../../world/world';
import type { Controls, Input } from '../../game';
import { dragging } from './dragging';

/** Each player's keys toward the court's top and bottom. Once the court has turned, those are its left and right. */
const PADDLE_KEYS = [
  [
    ['KeyW', 'KeyA'],
    ['KeyS', 'KeyD'],
  ],
  [
    ['ArrowUp', 'ArrowLeft', 'Pad12', 'Pad14'],
    ['ArrowDown', 'ArrowRight', 'Pad13', 'Pad15'],
  ],
];

/** Two players. A finger belongs to the half that it began in, and the oldest in each half steers. */
export const duelControls = (world: World<CourtRules>, lead: Point, input: Input): Controls => {
  const { pointers, buttons } = input;
  const { field, paddles } = world.rules;
  const hands = [lead, new MovingPoint()].map((pending, player) => createHand(world, player, pending));
  const owners = new WeakMap<Finger, number>();

  const ownerOf = (finger: Finger, x: number, y: number): number => {
    const layout = input.layout();
    const middle = (field.width * layout.scale) / 2;
    const isSecond = isTurned(layout, field) ? y - layout.top < middle : x - layout.left > middle;
    const owner = owners.get(finger) ?? Number(isSecond);
    owners.set(finger, owner);
    return owner;
  };

  const drag = (finger: Finger): void => {
    const layout = input.layout();
    const owner = ownerOf(finger, finger.x - finger.moveX, finger.y - finger.moveY);
    for (let older = pointers.fingers.indexOf(finger) - 1; older >= 0; older--) {
      const other = pointers.fingers[older];
      if (ownerOf(other, other.x, other.y) === owner) return;
    }
    const move = isTurned(layout, field) ? finger.moveX : finger.moveY;
    hands[owner].push(0, (move * input.settings().sensitivity) / layout.scale);
  };

  return {
    ...dragging(input, drag),
    gather: ({ seconds }) => {
      const stick = isTurned(input.layout(), field) ? buttons.stick.x : buttons.stick.y;
      for (let player = 0; player < hands.length; player++) {
        const keys = PADDLE_KEYS[player];
        const way = Number(buttons.isDown(keys[1])) - Number(buttons.isDown(keys[0])) || stick * player;
        hands[player].push(0, way * paddles[player].keySpeed * seconds);
      }
    },
    issue: (ticksLeft) => {
      for (let player = 0; player < hands.length; player++) hands[player].issue(ticksLeft, 0);
    },
    clear: () => {
      for (const hand of hands) hand.clear();
    },
  };
};
