import type { Point } from '../../../core/path';
import { createHand } from '../../../platform/input/hand';
import type { World } from '../../../world/world';
import type { Controls, Input } from '../../game';
import { createSteering } from '../../steering';

/** Plane War and Rally steer as the campaign does. */
export const plainControls = (world: World, lead: Point, input: Input, keySpeed: number): Controls => {
  const hand = createHand(world, 0, lead);
  return { ...createSteering(hand, input, keySpeed), issue: (ticksLeft) => hand.issue(ticksLeft, 0) };
};
