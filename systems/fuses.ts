import { Happening } from '../src/core/events';
import { lookId } from '../src/core/looks';
import { announce } from '../src/world/announce';
import { isInField, isWithin, kindOf } from '../src/world/lookups';
import { kill } from '../src/world/pool';
import type { System } from '../src/world/space';
import { fireOnce } from '../src/world/volley';
import type { World } from '../src/world/world';

/** Trips each mine that the ship has come near or whose time is up, and bursts it after its delay. */
export const fuses: System<World> = (world) => {
  const { enemies, players, Presence, Foe, Sprite, Lifetime } = world;
  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0) continue;
      const { fuse } = kindOf(world, id);
      if (fuse === null) continue;
      if (Foe.tripped[id] === 0) {
        const isDue = fuse.timer > 0 && Lifetime.age[id] >= fuse.timer;
        if (!isDue && !(isInField(world, id) && isWithin(world, id, players.first, fuse.range))) continue;
        if (fuse.look !== null) Sprite.look[id] = lookId(fuse.look);
        announce(world, Happening.FuseTripped, id, fuse.delay);
      }
      if (Foe.tripped[id]++ < fuse.delay) continue;
      announce(world, Happening.Burst, id, 0);
      if (isInField(world, id)) fireOnce(world, id, fuse.guns);
      kill(world, enemies, id);
    }
  };
};
