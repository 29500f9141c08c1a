import { stir } from '../core/random';
import type { World } from '../world/world';

/** Fractions are hashed to this precision. A finer difference soon grows into one that shows. */
const STEPS_PER_UNIT = 4096;

const stirFraction = (hash: number, value: number): number => stir(hash, Math.round(value * STEPS_PER_UNIT) | 0);

/**
 * Eight hex digits for what the game means now: where each thing is and is going, its health, the
 * ship's stores and the score. Entities are summed, so no id or memory layout can change it.
 */
export const hashWorld = (world: World): string => {
  const { progress, tally, Presence, Position, Velocity, Sprite, Health, Player, Ray, Ball } = world;
  const { players, shots, enemies, bullets, pickups, trail, beams, balls } = world;
  let hash = [
    progress.tick,
    progress.outcome,
    progress.random,
    progress.stage,
    progress.section,
    progress.clock,
    tally.score | 0,
    tally.multiplier,
    tally.hitsTaken,
    tally.loops,
  ].reduce(stir, 0);
  for (let id = players.first; id < players.end; id++) {
    hash = [Player.lives[id], Player.bombs[id], Player.power[id]].reduce(stir, hash);
  }
  for (let id = balls.first; id < balls.end; id++) {
    hash = [Position.x[id], Position.y[id], Ball.courseX[id], Ball.courseY[id]].reduce(stirFraction, hash);
    for (let paddle = players.first; paddle < players.end; paddle++) {
      hash = stir(stir(hash, Player.points[paddle]), Player.returns[paddle]);
    }
  }
  for (const pool of [players, shots, enemies, bullets, pickups, trail, beams]) {
    let sum = 0;
    for (let id = pool.first; id < pool.end; id++) {
      if (Presence.serial[id] === 0) continue;
      let entity = stirFraction(stirFraction(0, Position.x[id]), Position.y[id]);
      entity = stirFraction(stirFraction(entity, Velocity.x[id]), Velocity.y[id]);
      if (pool === beams) entity = stir(stirFraction(entity, Sprite.angle[id]), Ray.warning[id]);
      sum = (sum + stirFraction(entity, Health.points[id] + Health.shield[id])) | 0;
    }
    hash = stir(hash, sum);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
};
