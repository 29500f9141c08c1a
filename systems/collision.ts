import { NO_CONTACT } from '../src/core/sweep';
import { addContact, contactTime, touched } from '../src/world/contacts';
import { createNeighbourhood } from '../src/world/neighbourhood';
import { poolsWith, type System } from '../src/world/space';
import type { World } from '../src/world/world';

/** With this many on each side, a survey of the attackers costs less than a scan of them for each target. */
const CROWD = 8;

/** Lists what struck or grazed the other side in the move just made. Both bodies are swept, so no speed can tunnel. */
export const collision: System<World> = (world) => {
  const { contacts, pools, Presence, Damage, Health, Collider } = world;
  const { x, y } = world.Position;
  const { x: velocityX, y: velocityY } = world.Velocity;
  const { halfWidth, halfHeight, radius, halo } = Collider;
  const pairings = poolsWith(world, Health, Collider).flatMap((targets) =>
    poolsWith(world, Damage, Collider)
      .filter((attackers) => attackers.side !== targets.side)
      .map((attackers) => ({ targets, attackerPool: pools.indexOf(attackers) })),
  );

  const { survey, near, found } = createNeighbourhood(world);

  const test = (id: number, attackerPool: number, target: number): void => {
    if (Presence.serial[id] === 0 || Damage.amount[id] === 0) return;
    const time = contactTime(world, id, target, 0);
    if (time !== NO_CONTACT || (halo[target] > 0 && touched(world, id, target, halo[target]))) {
      addContact(contacts, id, attackerPool, target, time);
    }
  };

  const scan = (attackerPool: number, target: number): void => {
    const { first, end } = pools[attackerPool];
    const targetX = x[target];
    const targetY = y[target];
    const reachX = halfWidth[target] + radius[target] + halo[target] + Math.abs(velocityX[target]);
    const reachY = halfHeight[target] + radius[target] + halo[target] + Math.abs(velocityY[target]);
    for (let id = first; id < end; id++) {
      if (Math.abs(y[id] - targetY) > reachY + halfHeight[id] + radius[id] + Math.abs(velocityY[id])) continue;
      if (Math.abs(x[id] - targetX) > reachX + halfWidth[id] + radius[id] + Math.abs(velocityX[id])) continue;
      test(id, attackerPool, target);
    }
  };

  const lookUp = (attackerPool: number, target: number): void => {
    for (let index = 0, count = near(target); index < count; index++) test(found[index], attackerPool, target);
  };

  return () => {
    contacts.count = 0;
    for (let index = 0; index < pairings.length; index++) {
      const { targets, attackerPool } = pairings[index];
      const isCrowd = targets.alive >= CROWD && pools[attackerPool].alive >= CROWD;
      if (isCrowd) survey(pools[attackerPool]);
      for (let target = targets.first; target < targets.end; target++) {
        if (Presence.serial[target] === 0) continue;
        if (isCrowd) lookUp(attackerPool, target);
        else scan(attackerPool, target);
      }
    }
  };
};
