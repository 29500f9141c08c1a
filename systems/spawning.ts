import { setRule } from '../src/core/catalogue';
import { durationOf } from '../src/core/path';
import { stir } from '../src/core/random';
import type { FlightRules } from '../src/core/rules/ruleset';
import { PER_TICK } from '../src/core/time';
import { beginPath } from '../src/world/flight-path';
import { currentSection } from '../src/world/lookups';
import { NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { spawnEnemy } from '../src/world/spawn';
import type { World } from '../src/world/world';

/** Brings in each enemy of the section as the clock reaches its cue. */
export const spawning: System<World<FlightRules>> = (world) => {
  const { progress, catalogue, Flight, Emitter, Foe, Health } = world;
  return () => {
    const { cues, groundSpeed } = currentSection(world);
    while (progress.nextCue < cues.length && cues[progress.nextCue].at <= progress.clock) {
      const { at, enemy, lane, path, hand, carries } = cues[progress.nextCue++];
      const start = path.waypoints[0];
      const id = spawnEnemy(world, enemy, lane + start.x * hand, start.y, hand);
      if (id === NONE) continue;
      Flight.anchorX[id] = lane;
      beginPath(world, id, path);
      // A ground unit stands exactly where the map says. This tick's scroll is still to be added to it.
      if (enemy.layer !== 'air') Flight.anchorY[id] = (progress.clock - at) * groundSpeed * PER_TICK - progress.scroll;
      Emitter.seed[id] = stir(progress.section, progress.nextCue);
      if (carries) setRule(catalogue, Foe.carries, id, carries);
      if (enemy.phases.length > 0) Health.safeUntil[id] = progress.tick + durationOf(path) + 1;
    }
  };
};
