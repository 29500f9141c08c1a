import { DEFUSED } from '../components/foe';
import { ruleOf } from '../src/core/catalogue';
import { Happening } from '../src/core/events';
import { announce } from '../src/world/announce';
import { carrierOf, isLaunched, kindOf } from '../src/world/lookups';
import { reelIn, toss } from '../src/world/loot';
import { kill, NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { fireOnce } from '../src/world/volley';
import type { World } from '../src/world/world';

/** Brings down each enemy that has no health left, with its parts, and scatters what it carried. */
export const destruction: System<World> = (world) => {
  const { enemies, catalogue, tally, Presence, Health, Foe, Attachment } = world;

  const destroy = (id: number): void => {
    const { points, drops, partingGuns, parts, phases } = kindOf(world, id);
    const isBoss = phases.length > 0;
    const isPart = Attachment.part[id] !== 0;
    const pays = !isLaunched(world, id);
    const fate = isBoss ? Happening.BossDown : isPart ? Happening.PartBroken : Happening.EnemyDown;
    announce(world, fate, id, pays ? points : 0);
    if (pays && !isPart) tally.downed++;

    if (Foe.carries[id] !== 0) toss(world, ruleOf(catalogue, Foe.carries, id), id, 0);
    for (let index = 0; pays && index < drops.length; index++) {
      const drop = toss(world, drops[index], id, index);
      if (isBoss && drop !== NONE) reelIn(world, drop);
    }
    if (Foe.tripped[id] !== DEFUSED) fireOnce(world, id, partingGuns);
    for (let part = enemies.first; parts.length > 0 && part < enemies.end; part++) {
      if (Presence.serial[part] !== 0 && carrierOf(world, part) === id) destroy(part);
    }
    kill(world, enemies, id);
  };

  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] !== 0 && Health.points[id] <= 0) destroy(id);
    }
  };
};
