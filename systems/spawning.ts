import { setRule } from '../src/core/catalogue';
import { durationOf, MovingPoint } from '../src/core/path';
import { stir } from '../src/core/random';
import type { FlightRules } from '../src/core/rules/ruleset';
import { PER_TICK } from '../src/core/time';
import { beginPath, entersByFlank, ENTRY_WARNING, ridesGround } from '../src/world/flight-path';
import { currentSection } from '../src/world/lookups';
import { NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { spawnEnemy } from '../src/world/spawn';
import type { World } from '../src/world/world';

/** Brings in each enemy of the section as the clock reaches its cue. */
export const spawning: System<World<FlightRules>> = (world) => {
  const { progress, catalogue, Flight, Emitter, Foe, Health, Lifetime } = world;
  const entry = new MovingPoint();

  /** Whether it would come in from beside or behind too soon to be warned of. */
  const wouldAmbush = (id: number): boolean => {
    for (let ahead = 1; ahead <= ENTRY_WARNING; ahead++) {
      if (entersByFlank(world, id, ahead, entry)) return true;
    }
    return false;
  };

  return () => {
    const { cues, groundSpeed } = currentSection(world);
    while (progress.nextCue < cues.length && cues[progress.nextCue].at <= progress.clock) {
      const { at, enemy, lane, path, hand, carries } = cues[progress.nextCue++];
      const start = path.waypoints[0];
      const id = spawnEnemy(world, enemy, lane + start.x * hand, start.y, hand);
      if (id === NONE) continue;
      Flight.lane[id] = lane;
      beginPath(world, id, path);
      // A ground unit stands exactly where the map says. This tick's scroll is still to be added to it.
      if (ridesGround(enemy)) Flight.anchorY[id] = (progress.clock - at) * groundSpeed * PER_TICK - progress.scroll;
      const wait = wouldAmbush(id) ? ENTRY_WARNING : 0;
      Flight.age[id] = -wait;
      Lifetime.age[id] = -wait;
      Emitter.seed[id] = stir(progress.section, progress.nextCue);
      if (carries) setRule(catalogue, Foe.carries, id, carries);
      if (enemy.phases.length > 0) Health.safeUntil[id] = progress.tick + wait + durationOf(path) + 1;
    }
  };
};
