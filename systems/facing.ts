import { headingOf, turnToward } from '../src/core/maths';
import { PER_TICK } from '../src/core/time';
import { ridesGround } from '../src/world/flight-path';
import { headingBetween, kindOf } from '../src/world/lookups';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Slower than this, in units a tick squared, it is hovering and keeps its facing. */
const LEAST_TRAVEL = 0.01;

/** Turns craft along their travel, and turrets toward the ship. */
export const facing: System<World> = (world) => {
  const { enemies, players, progress, Presence, Sprite, Velocity, Lifetime, Motion } = world;
  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0) continue;
      const kind = kindOf(world, id);
      const { faces, turnRate } = kind;
      const mostTurn = Lifetime.age[id] === 0 ? Math.PI : turnRate * PER_TICK;
      if (faces === 'spin') {
        Sprite.angle[id] += turnRate * PER_TICK * Motion.hand[id];
      } else if (faces === 'player') {
        Sprite.angle[id] = turnToward(Sprite.angle[id], headingBetween(world, id, players.first), mostTurn);
      } else if (faces === 'travel') {
        const x = Velocity.x[id];
        const y = Velocity.y[id] - (ridesGround(kind) ? progress.scroll : 0);
        if (x * x + y * y > LEAST_TRAVEL) Sprite.angle[id] = turnToward(Sprite.angle[id], headingOf(x, y), mostTurn);
      }
    }
  };
};
