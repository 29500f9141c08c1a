import { Strike } from '../components/damage';
import { Happening } from '../src/core/events';
import { NO_CONTACT } from '../src/core/sweep';
import { announce } from '../src/world/announce';
import { kill } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';
import { isExposed, isSafe, wound } from '../src/world/wounds';

/** Settles the tick's contacts in the order that they happened, so a shot hurts the first thing in its way. */
export const damage: System<World> = (world) => {
  const { beams, contacts, events, pools, Presence, Damage, Health, Lifetime, Velocity } = world;
  return () => {
    for (let index = 0; index < contacts.count; index++) {
      const attacker = contacts.attacker[index];
      const target = contacts.target[index];
      const time = contacts.time[index];
      const pool = pools[contacts.pool[index]];
      const atShip = pool.side === 'enemy';
      if (Presence.serial[attacker] === 0) continue;
      if (atShip ? Health.points[target] <= 0 || isSafe(world, target) : !isExposed(world, target)) continue;

      if (time === NO_CONTACT) {
        // A beam's own position is its origin, which may be far from the ship.
        if (Damage.grazed[attacker] === 0) announce(world, Happening.Graze, pool === beams ? target : attacker, 0);
        Damage.grazed[attacker] = 1;
        continue;
      }
      const style = Damage.style[attacker];
      const wasAlreadyInside = time === 0 && Lifetime.age[attacker] > 0;
      if (style === Strike.Pierce && wasAlreadyInside) continue;

      const gotThrough = wound(world, target, Damage.amount[attacker]);
      if (style === Strike.Spend) kill(world, pool, attacker);
      if (atShip) continue;
      const event = announce(world, gotThrough ? Happening.Impact : Happening.Deflected, attacker, 0);
      events.x[event] -= Velocity.x[attacker] * (1 - time);
      events.y[event] -= Velocity.y[attacker] * (1 - time);
    }
  };
};
