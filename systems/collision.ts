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
  const { halo } = Collider;
  const pairings = poolsWith(world, Health, Collider).flatMap((targets) =>
    poolsWith(world, Damage, Collider)
      .filter((attackers) => attackers.side !== targets.side)
      .map((attackers) => ({ targets, attackerPool: pools.indexOf(attackers) })),
  );

  const { scan, survey, near, found } = createNeighbourhood(world);

  const test = (id: number, attackerPool: number, target: number): void => {
    if (Presence.serial[id] === 0 || Damage.amount[id] === 0) return;
    const time = contactTime(world, id, target, 0);
    if (time !== NO_CONTACT || (halo[target] > 0 && touched(world, id, target, halo[target]))) {
      addContact(contacts, id, attackerPool, target, time);
    }
  };

  return () => {
    contacts.count = 0;
    for (let index = 0; index < pairings.length; index++) {
      const { targets, attackerPool } = pairings[index];
      const attackers = pools[attackerPool];
      const isCrowd = targets.alive >= CROWD && attackers.alive >= CROWD;
      if (isCrowd) survey(attackers);
      for (let target = targets.first; target < targets.end; target++) {
        if (Presence.serial[target] === 0) continue;
        const count = isCrowd ? near(target) : scan(attackers, target);
        for (let next = 0; next < count; next++) test(found[next], attackerPool, target);
      }
    }
  };
};
