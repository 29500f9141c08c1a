import { stir } from '../core/random';
import type { World } from '../world/world';

/** Fractions are hashed to this precision. A finer difference soon grows into one that shows. */
const STEPS_PER_UNIT = 4096;

const stirFraction = (hash: number, value: number): number => stir(hash, Math.round(value * STEPS_PER_UNIT) | 0);

/** One entity's figures, and the sum of a pool's hashes. They pass through these, since a save hashes in play and a call would box them. */
const figures = new Float64Array(7);
const sum = new Int32Array(1);

const addEntity = ({ Position, Velocity, Sprite, Health, Ray }: World, id: number, isBeam: boolean): void => {
  let count = 0;
  figures[count++] = Position.x[id];
  figures[count++] = Position.y[id];
  figures[count++] = Velocity.x[id];
  figures[count++] = Velocity.y[id];
  if (isBeam) figures[count++] = Sprite.angle[id];
  if (isBeam) figures[count++] = Ray.warning[id] / STEPS_PER_UNIT;
  figures[count++] = Health.points[id] + Health.shield[id];
  let hash = 0;
  for (let index = 0; index < count; index++) hash = stirFraction(hash, figures[index]);
  sum[0] += hash;
};

/**
 * Eight hex digits for what the game means now: where each thing is and is going, its health, the
 * ship's stores and the score. Entities are summed, so no id or memory layout can change it.
 */
export const hashWorld = (world: World): string => {
  const { progress, tally, Presence, Position, Player, Ball } = world;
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
    sum[0] = 0;
    for (let id = pool.first; id < pool.end; id++) if (Presence.serial[id] !== 0) addEntity(world, id, pool === beams);
    hash = stir(hash, sum[0]);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
};
