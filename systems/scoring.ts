import { Happening } from '../src/core/events';
import type { CombatRules } from '../src/core/rules/ruleset';
import { announce } from '../src/world/announce';
import type { System } from '../src/world/space';
import { Outcome } from '../src/world/state';
import type { World } from '../src/world/world';

/** Scores the tick's events, raises and drains the multiplier, and awards lives. */
export const scoring: System<World<CombatRules>> = (world) => {
  const { events, players, progress, tally, Player } = world;
  const { score } = world.rules;

  const scoreLoop = (caught: number): void => {
    if (caught === 0) return;
    const counted = Math.min(caught, score.mostCatch);
    tally.multiplier = Math.min(tally.multiplier + Math.floor(caught / score.catchPerStep), score.mostMultiplier);
    tally.multiplierHold = score.hold;
    tally.score += score.loop * counted * counted * tally.multiplier;
  };

  const scoreEvent = (type: number, value: number): void => {
    switch (type) {
      case Happening.EnemyDown:
      case Happening.PartBroken:
      case Happening.BossDown:
      case Happening.PhaseEnded:
        tally.score += value * tally.multiplier;
        tally.multiplierHold = score.hold;
        break;
      case Happening.Graze:
        tally.score += score.graze * tally.multiplier;
        tally.multiplierHold = score.hold;
        break;
      case Happening.CoinCollected:
        tally.score += value * tally.multiplier;
        break;
      case Happening.LoopClosed:
        scoreLoop(value);
        break;
      case Happening.ShipLost:
        tally.multiplier = Math.ceil(tally.multiplier / 2);
        break;
      case Happening.StageCleared:
        tally.score +=
          score.clear + score.perLife * Player.lives[players.first] + score.perBomb * Player.bombs[players.first];
        break;
    }
  };

  return () => {
    if (tally.multiplier > 1 && --tally.multiplierHold <= 0) {
      tally.multiplier--;
      tally.multiplierHold = score.drain;
    }
    for (let index = 0; index < events.count; index++) scoreEvent(events.type[index], events.value[index] | 0);

    const isDue = tally.livesEarned < score.extraLives.length && tally.score >= score.extraLives[tally.livesEarned];
    if (isDue && progress.outcome === Outcome.Playing) {
      tally.livesEarned++;
      announce(world, Happening.LifeEarned, players.first, ++Player.lives[players.first]);
    }
  };
};
