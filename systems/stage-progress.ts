import { Happening } from '../src/core/events';
import type { FlightRules } from '../src/core/rules/ruleset';
import { announce } from '../src/world/announce';
import { currentSection, findBoss } from '../src/world/lookups';
import { killAll, NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { Outcome } from '../src/world/state';
import type { World } from '../src/world/world';

/** Moves on to the next section when its gate opens, and after a boss to the next stage or the run's end. */
export const stageProgress: System<World<FlightRules>> = (world) => {
  const { progress, rules, players, Player } = world;

  const enterSection = (section: number): void => {
    progress.section = section;
    progress.clock = 0;
    progress.nextCue = 0;
    progress.gateOpen = 0;
  };

  const clearStage = (): void => {
    announce(world, Happening.StageCleared, players.first, progress.stage);
    progress.haste = ++progress.stagesCleared * rules.haste;
    const next = progress.stage + 1 < rules.stages.length ? progress.stage + 1 : rules.repeatsFrom;
    if (next === null) {
      progress.outcome = Outcome.Cleared;
      return;
    }
    killAll(world, world.enemies);
    killAll(world, world.bullets);
    killAll(world, world.beams);
    killAll(world, world.warnings);
    Player.power[players.first] = Math.max(Player.power[players.first], rules.stages[next].power);
    progress.stage = next;
    progress.distance = 0;
    enterSection(0);
  };

  return () => {
    if (progress.outcome !== Outcome.Playing) return;
    const { gate, cues, duration } = currentSection(world);
    if (gate !== 'time' && progress.nextCue === cues.length && findBoss(world) === NONE) progress.gateOpen++;
    if (gate !== 'boss') {
      if (progress.clock >= duration) enterSection(progress.section + 1);
    } else if (progress.gateOpen >= rules.outro) {
      clearStage();
    }
  };
};
