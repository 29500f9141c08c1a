import { ruleOf } from '../src/core/catalogue';
import { createDirection, fromHeading } from '../src/core/direction';
import { carrierOf } from '../src/world/lookups';
import { kill, NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Keeps each part on its mount, and lets it go with a carrier that has left. Parts have no parts of their own. */
export const attachment: System<World> = (world) => {
  const { enemies, catalogue, Presence, Attachment, Position, Velocity, Sprite } = world;
  const facing = createDirection();
  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0 || Attachment.part[id] === 0) continue;
      const carrier = carrierOf(world, id);
      if (carrier === NONE) {
        kill(world, enemies, id);
        continue;
      }
      const part = ruleOf(catalogue, Attachment.part, id);
      const { x, y, enemy } = part;
      facing.heading = Sprite.angle[carrier];
      fromHeading(facing);
      Velocity.x[id] = Position.x[carrier] + Velocity.x[carrier] + x * facing.y + y * facing.x - Position.x[id];
      Velocity.y[id] = Position.y[carrier] + Velocity.y[carrier] - x * facing.x + y * facing.y - Position.y[id];
      if (enemy.faces === 'carrier') Sprite.angle[id] = facing.heading + part.angle;
    }
  };
};
