import { ruleOf } from '../src/core/catalogue';
import { createDirection, fromVector } from '../src/core/direction';
import { lookId } from '../src/core/looks';
import { approach, turnToward } from '../src/core/maths';
import type { Leg } from '../src/core/rules/weapons';
import { PER_TICK } from '../src/core/time';
import { kill, NONE, type Pool } from '../src/world/pool';
import { poolsWith, type System } from '../src/world/space';
import { createCourse, propel } from '../src/world/spawn';
import { createMuzzle, fireVolley, muzzleAt } from '../src/world/volley';
import type { World } from '../src/world/world';
import { isExposed } from '../src/world/wounds';

/** Curves, speeds up, aims, recolours and splits whatever has legs of motion. */
export const guidance: System<World> = (world) => {
  const { catalogue, players, enemies, Presence, Motion, Lifetime, Position, Sprite } = world;
  const pools = poolsWith(world, Motion, Lifetime);
  const muzzle = createMuzzle();
  const course = createCourse();
  const toTarget = createDirection();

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

  const seek = (pool: Pool, id: number, leg: Leg, snaps: boolean): void => {
    const target = pool.side === 'enemy' ? players.first : nearestEnemy(id);
    if (target === NONE) return;
    toTarget.x = Position.x[target] - Position.x[id];
    toTarget.y = Position.y[target] - Position.y[id];
    fromVector(toTarget);
    course.heading = turnToward(course.heading, toTarget.heading, snaps ? Math.PI : leg.homing * PER_TICK);
  };

  const guide = (pool: Pool, id: number): void => {
    const legs = ruleOf(catalogue, Motion.legs, id);
    let index = legs.length - 1;
    while (index >= 0 && legs[index].from > Lifetime.age[id]) index--;
    if (index < 0) return;
    const leg = legs[index];
    const begins = leg.from === Lifetime.age[id];

    course.heading = Motion.heading[id];
    if (leg.homing > 0 || (begins && leg.aims)) seek(pool, id, leg, begins && leg.aims);
    course.heading += ((begins ? leg.veer : 0) + leg.turn * PER_TICK) * Motion.hand[id];
    course.speed = approach(Motion.speed[id], leg.speed, leg.acceleration * PER_TICK);
    propel(world, id, course);
    // Enemies turn to face by their own rule.
    if (pool !== enemies) Sprite.angle[id] = course.heading;
    if (begins && leg.look !== null) Sprite.look[id] = lookId(leg.look);

    if (begins && leg.split) {
      muzzleAt(muzzle, world, id).heading = course.heading;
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
