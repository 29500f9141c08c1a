/** The ways that things turn into pickups. */
import { Happening } from '../core/events';
import { cos, sin } from '../core/maths';
import type { Pickup } from '../core/rules/bodies';
import { announce } from './announce';
import { quenchBeams } from './beams';
import { kill, NONE } from './pool';
import { spawnPickup } from './spawn';
import type { World } from './world';

/** Successive multiples of this angle never line up, so any number of drops spreads evenly. */
const GOLDEN_ANGLE = 2.399963;
/** Units a tick. Slow at first, so that the coins are seen where they were caught. */
const FIRST_PULL = 0.01;

/** Throws a pickup out of an entity. `index` counts the others thrown with it. */
export const toss = (world: World, kind: Pickup, from: number, index: number): number => {
  const id = spawnPickup(world, kind, world.Position.x[from], world.Position.y[from]);
  if (id === NONE) return NONE;
  const speed = Math.sqrt(index) * 0.8;
  world.Velocity.x[id] += sin(index * GOLDEN_ANGLE) * speed;
  world.Velocity.y[id] += cos(index * GOLDEN_ANGLE) * speed;
  return id;
};

/** Sends a pickup flying to the ship, from any distance. */
export const reelIn = ({ Loot }: World, id: number): void => {
  Loot.pull[id] = Math.max(Loot.pull[id], FIRST_PULL);
};

export const wipeBullet = (world: World, id: number): void => {
  announce(world, Happening.BulletCleared, id, 0);
  kill(world, world.bullets, id);
};

export const mintBullet = (world: World, id: number, coin: Pickup): void => {
  wipeBullet(world, id);
  const minted = spawnPickup(world, coin, world.Position.x[id], world.Position.y[id]);
  if (minted !== NONE) reelIn(world, minted);
};

/** Clears away all that the enemy has fired. Given a coin, it leaves one for each bullet. */
export const clearThreats = (world: World, coin: Pickup | null): void => {
  const { bullets, enemies, Presence, Foe } = world;
  for (let id = bullets.first; id < bullets.end; id++) {
    if (Presence.serial[id] === 0) continue;
    if (coin) mintBullet(world, id, coin);
    else wipeBullet(world, id);
  }
  for (let id = enemies.first; id < enemies.end; id++) {
    if (Presence.serial[id] === 0 || Foe.launched[id] === 0) continue;
    announce(world, Happening.Burst, id, 0);
    kill(world, enemies, id);
  }
  quenchBeams(world);
};
