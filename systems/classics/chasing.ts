import { approach, clamp } from '../../src/core/maths';
import type { RallyRules } from '../../src/core/rules/classics';
import { PER_TICK } from '../../src/core/time';
import type { System } from '../../src/world/space';
import type { World } from '../../src/world/world';

/** Moves the computer's paddle toward where the ball is now, faster in each round. It never predicts. */
export const chasing: System<World<RallyRules>> = ({ players, balls, rules, Player, Position, Velocity }) => {
  const { insetX } = rules.paddles[1];
  return () => {
    const computer = players.first + 1;
    const speed = rules.computerSpeed + rules.computerGain * Player.points[players.first];
    const goal = clamp(Position.x[balls.first], insetX, rules.field.width - insetX);
    Velocity.x[computer] = approach(Position.x[computer], goal, speed * PER_TICK) - Position.x[computer];
  };
};
