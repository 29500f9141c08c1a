import { ruleOf } from '../src/core/catalogue';
import { lookId } from '../src/core/looks';
import { approach, turnToward } from '../src/core/maths';
import { PER_TICK } from '../src/core/time';
import { headingBetween } from '../src/world/lookups';
import { kill, NONE, type Pool } from '../src/world/pool';
import { poolsWith, type System } from '../src/world/space';
import { propel } from '../src/world/spawn';
import { createMuzzle, fireVolley, muzzleAt } from '../src/world/volley';
import type { World } from '../src/world/world';
import { isExposed } from '../src/world/wounds';

/** Curves, speeds up, aims, recolours and splits whatever has legs of motion. */
export const guidance: System<World> = (world) => {
  const { catalogue, players, enemies, Presence, Motion, Lifetime, Position, Sprite } = world;
  const pools = poolsWith(world, Motion, Lifetime);
  const muzzle = createMuzzle();

  const nearestEnemy = (from: number): number => {
    let nearest = NONE;
    let least = Infinity;
    for (let id = enemies.first; id < enemies.end; id++) {
      const dx = Position.x[id] - Position.x[from];
      const dy = Position.y[id] - Position.y[from];
      if (dx * dx + dy * dy >= least || !isExposed(world, id)) continue;
      least = dx * dx + dy * dy;
      nearest = id;
    }
    return nearest;
  };

  const guide = (pool: Pool, id: number): void => {
    const legs = ruleOf(catalogue, Motion.legs, id);
    let index = legs.length - 1;
    while (index >= 0 && legs[index].from > Lifetime.age[id]) index--;
    if (index < 0) return;
    const leg = legs[index];
    const begins = leg.from === Lifetime.age[id];
    const seeks = leg.homing > 0 || (begins && leg.aims);
    const target = !seeks ? NONE : pool.side === 'enemy' ? players.first : nearestEnemy(id);

    let heading = Motion.heading[id];
    if (target !== NONE) {
      const mostTurn = begins && leg.aims ? Math.PI : leg.homing * PER_TICK;
      heading = turnToward(heading, headingBetween(world, id, target), mostTurn);
    }
    heading += ((begins ? leg.veer : 0) + leg.turn * PER_TICK) * Motion.hand[id];
    propel(world, id, heading, approach(Motion.speed[id], leg.speed, leg.acceleration * PER_TICK));
    // Enemies turn to face by their own rule.
    if (pool !== enemies) Sprite.angle[id] = heading;
    if (begins && leg.look !== null) Sprite.look[id] = lookId(leg.look);

    if (begins && leg.split) {
      muzzleAt(muzzle, world, id).heading = heading;
      kill(world, pool, id);
      fireVolley(world, pool.side === 'enemy' ? world.bullets : world.shots, leg.split, muzzle);
    }
  };

  return () => {
    for (let index = 0; index < pools.length; index++) {
      const pool = pools[index];
      for (let id = pool.first; id < pool.end; id++) {
        if (Motion.legs[id] !== 0 && Presence.serial[id] !== 0) guide(pool, id);
      }
    }
  };
};
