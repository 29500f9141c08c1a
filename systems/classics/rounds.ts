import type { System } from '../../src/world/space';
import { Outcome } from '../../src/world/state';
import type { World } from '../../src/world/world';

/** Scores the rounds that the player has won, and ends the game at the first that the computer wins. */
export const rounds: System<World> = ({ players, progress, tally, Player }) => {
  return () => {
    tally.score = Player.points[players.first];
    if (Player.points[players.first + 1] > 0) progress.outcome = Outcome.Lost;
  };
};
