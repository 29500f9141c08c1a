import { Outcome } from '../world/state';
import type { Result } from './records';
import type { Run } from './run';

/** What a run is ranked by. Cannon's is the time to win, so it has none until then. */
export const resultOf = ({ setup, world: { progress, tally, players, Player } }: Run): Result | null => {
  if (setup.mode === 'cannon') return progress.outcome === Outcome.Cleared ? [-progress.tick] : null;
  return setup.mode === 'rally' ? [tally.score, Player.returns[players.first]] : [tally.score];
};

/** Its result, if that counts toward a record. A continued run's does not, nor does nothing at all on a first try. */
export const standingOf = (run: Run): Result | null => {
  const result = resultOf(run);
  return run.world.tally.continues === 0 && result?.some(Boolean) ? result : null;
};
