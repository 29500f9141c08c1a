import type { System } from '../../src/world/space';
import { Outcome } from '../../src/world/state';
import type { World } from '../../src/world/world';

/** An enemy that sinks to the level of the player's top destroys it. Outliving them all wins. */
export const siege: System<World> = ({ players, enemies, progress, Presence, Position, Collider, Health }) => {
  return () => {
    const ship = players.first;
    const top = Position.y[ship] - Collider.halfHeight[ship];
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] !== 0 && Position.y[id] + Collider.halfHeight[id] >= top) Health.points[ship] = 0;
    }
    if (enemies.alive === 0 && Health.points[ship] > 0) progress.outcome = Outcome.Cleared;
  };
};
