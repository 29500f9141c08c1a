import type { Angle } from '../../core/maths';
import type { Ship } from '../../core/rules/ruleset';
import { seconds } from '../../core/time';
import { degrees } from '../kit/guns';
import { circle } from '../kit/shapes';

export const UP: Angle = degrees(180);

/** What the ships share. All have one hitbox and one speed, so a pattern that is fair to one is fair to all. */
export const airframe: Omit<Ship, 'look' | 'weapons' | 'bomb'> = {
  shape: circle(2.5),
  insetX: 10,
  insetY: 18,
  keySpeed: 270,
  grazeRange: 14,
  trailAge: seconds(2),
  trailLength: 720,
};
