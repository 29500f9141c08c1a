import { NO_CONTACT } from '../src/core/sweep';
import { addContact, contactTime, touched } from '../src/world/contacts';
import { poolsWith, type System } from '../src/world/space';
import type { World } from '../src/world/world';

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

  const findAttackers = (target: number, attackerPool: number): void => {
    const { first, end } = pools[attackerPool];
    const targetX = x[target];
    const targetY = y[target];
    const reachX = halfWidth[target] + radius[target] + halo[target] + Math.abs(velocityX[target]);
    const reachY = halfHeight[target] + radius[target] + halo[target] + Math.abs(velocityY[target]);
    for (let id = first; id < end; id++) {
      if (Math.abs(y[id] - targetY) > reachY + halfHeight[id] + radius[id] + Math.abs(velocityY[id])) continue;
      if (Math.abs(x[id] - targetX) > reachX + halfWidth[id] + radius[id] + Math.abs(velocityX[id])) continue;
      if (Presence.serial[id] === 0 || Damage.amount[id] === 0) continue;
      const time = contactTime(world, id, target, 0);
      if (time !== NO_CONTACT || (halo[target] > 0 && touched(world, id, target, halo[target]))) {
        addContact(contacts, id, attackerPool, target, time);
      }
    }
  };

  return () => {
    contacts.count = 0;
    for (let index = 0; index < pairings.length; index++) {
      const { targets, attackerPool } = pairings[index];
      for (let target = targets.first; target < targets.end; target++) {
        if (Presence.serial[target] !== 0) findAttackers(target, attackerPool);
      }
    }
  };
};
