import type { CourtRules } from '../../core/rules/classics';
import { placeBall } from '../../world/court';
import { spawnBody, spawnPlayer } from '../../world/spawn';
import type { World } from '../../world/world';

/** The opening position of a ball game. */
export const setCourt = (world: World<CourtRules>): void => {
  const { paddles, ball, serves } = world.rules;
  for (const paddle of paddles) spawnPlayer(world, paddle, paddle.x, paddle.y);
  spawnBody(world, world.balls, ball, 0, 0);
  placeBall(world, serves[1]);
};
