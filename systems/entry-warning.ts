import { Happening } from '../src/core/events';
import { lookId } from '../src/core/looks';
import { clamp, TAU } from '../src/core/maths';
import { MovingPoint } from '../src/core/path';
import { announce } from '../src/world/announce';
import { entersByFlank, ENTRY_WARNING } from '../src/world/flight-path';
import { NONE, spawn } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Looks ahead along each path, and marks the field's edge where something will enter from beside or behind. */
export const entryWarning: System<World> = (world) => {
  const { enemies, warnings, Presence, Flight, Position, Sprite, Lifetime } = world;
  const { width, height } = world.rules.field;
  const look = lookId('entry-warning');
  const entry = new MovingPoint();
  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0 || Flight.path[id] === 0 || !entersByFlank(world, id, ENTRY_WARNING, entry))
        continue;
      const mark = spawn(world, warnings);
      if (mark === NONE) return;
      Position.x[mark] = clamp(entry.x, 0, width);
      Position.y[mark] = clamp(entry.y, 0, height);
      Sprite.look[mark] = look;
      Sprite.scale[mark] = 1;
      Sprite.angle[mark] = entry.y > height ? TAU / 2 : entry.x < 0 ? TAU / 4 : -TAU / 4;
      Lifetime.span[mark] = ENTRY_WARNING + 1;
      announce(world, Happening.EntryWarned, mark, 0);
    }
  };
};
