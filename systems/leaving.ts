import { ruleOf } from '../src/core/catalogue';
import { durationOf } from '../src/core/path';
import { isLaunched, kindOf } from '../src/world/lookups';
import { kill, type Pool } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** In units a tick. A ground unit is at rest on its first tick, above the field, and rounding must not make that a climb. */
const LEAST_CLIMB = 0.001;

/** Removes what is past the field's margin and still going. Parts leave with their carriers, and bosses never do. */
export const leaving: System<World> = (world) => {
  const { enemies, bullets, shots, pickups, catalogue, tally, Presence, Attachment, Collider, Flight } = world;
  const { x, y } = world.Position;
  const { x: velocityX, y: velocityY } = world.Velocity;
  const { width, height, exitMargin } = world.rules.field;

  const isGone = (id: number, marginX: number, marginY: number): boolean =>
    (y[id] > height + marginY && velocityY[id] >= 0) ||
    (y[id] < -marginY && velocityY[id] < -LEAST_CLIMB) ||
    (x[id] > width + marginX && velocityX[id] >= 0) ||
    (x[id] < -marginX && velocityX[id] <= 0);

  const sweepAway = (pool: Pool): void => {
    const middleX = width / 2;
    const middleY = height / 2;
    for (let id = pool.first, end = pool.end; id < end; id++) {
      // Nearly all are on the field, which two comparisons can tell.
      if (Math.abs(y[id] - middleY) < middleY && Math.abs(x[id] - middleX) < middleX) continue;
      if (isGone(id, exitMargin, exitMargin)) kill(world, pool, id);
    }
  };

  return () => {
    sweepAway(bullets);
    sweepAway(shots);
    for (let id = pickups.first; id < pickups.end; id++) {
      if (y[id] > height + exitMargin && velocityY[id] > 0) kill(world, pickups, id);
    }
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0 || Attachment.part[id] !== 0) continue;
      const margin = exitMargin + Collider.radius[id];
      if (!isGone(id, margin + Collider.halfWidth[id], margin + Collider.halfHeight[id])) continue;
      if (kindOf(world, id).phases.length > 0) continue;
      // A path may wait outside the field, or swing out and back.
      if (Flight.path[id] !== 0 && Flight.age[id] < durationOf(ruleOf(catalogue, Flight.path, id))) continue;
      if (!isLaunched(world, id)) tally.escaped++;
      kill(world, enemies, id);
    }
  };
};
