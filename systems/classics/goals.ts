import { Happening } from '../../src/core/events';
import { clamp } from '../../src/core/maths';
import type { CourtRules } from '../../src/core/rules/classics';
import { announce } from '../../src/world/announce';
import { axesOf, placeBall } from '../../src/world/court';
import type { System } from '../../src/world/space';
import type { World } from '../../src/world/world';

/** Gives a point for a ball that reaches the end behind the other paddle, and sets it down for the next serve. */
export const goals: System<World<CourtRules>> = (world) => {
  const { players, balls, rules, Player } = world;
  const { position, size } = axesOf(world).along;
  const { radius } = rules.ball.shape;
  return () => {
    const ball = balls.first;
    if (position[ball] > radius && position[ball] < size - radius) return;
    const scorer = position[ball] < size / 2 === position[players.first] < size / 2 ? 1 : 0;
    Player.points[players.first + scorer]++;
    position[ball] = clamp(position[ball], radius, size - radius);
    announce(world, Happening.PointScored, ball, scorer);
    placeBall(world, rules.serves[scorer]);
  };
};
