import { Outcome } from '../world/state';
import type { Result } from './records';
import type { Run } from './run';

/** What a run is ranked by. Cannon's is the time to win, so it has none until then. */
export const resultOf = ({ setup, world: { progress, tally, players, Player } }: Run): Result | null => {
  if (setup.mode === 'cannon') return progress.outcome === Outcome.Cleared ? [-progress.tick] : null;
  return setup.mode === 'rally' ? [tally.score, Player.returns[players.first]] : [tally.score];
};
