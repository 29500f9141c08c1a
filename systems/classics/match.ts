import type { CrashBallRules } from '../../src/core/rules/classics';
import type { System } from '../../src/world/space';
import { Outcome } from '../../src/world/state';
import type { World } from '../../src/world/world';

/** Ends a match when either player has enough points. Its score, which they share, is the longest rally. */
export const match: System<World<CrashBallRules>> = ({ players, balls, rules, progress, tally, Player, Ball }) => {
  return () => {
    tally.score = Math.max(tally.score, Ball.rally[balls.first]);
    const lead = Math.max(Player.points[players.first], Player.points[players.first + 1]);
    if (lead >= rules.pointsToWin) progress.outcome = Outcome.Cleared;
  };
};
