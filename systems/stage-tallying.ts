import { Happening } from '../src/core/events';
import type { FlightRules } from '../src/core/rules/ruleset';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** As a stage is cleared, writes down how it went, and starts the count for the next. */
export const stageTallying: System<World<FlightRules>> = ({ events, rules, tally, openingTally, stageTally }) => {
  const enemyCounts = rules.stages.map(({ sections }) => sections.reduce((sum, { cues }) => sum + cues.length, 0));
  return () => {
    for (let index = 0; index < events.count; index++) {
      if (events.type[index] !== Happening.StageCleared) continue;
      stageTally.score = tally.score - openingTally.score;
      stageTally.downed = tally.downed - openingTally.downed;
      stageTally.enemies = enemyCounts[events.value[index]];
      stageTally.bestCatch = tally.stageBestCatch;
      stageTally.loops = tally.loops - openingTally.loops;
      stageTally.hitsTaken = tally.hitsTaken - openingTally.hitsTaken;
      stageTally.bombsUsed = tally.bombsUsed - openingTally.bombsUsed;
      stageTally.continues = tally.continues - openingTally.continues;
      tally.stageBestCatch = 0;
      Object.assign(openingTally, tally);
    }
  };
};
