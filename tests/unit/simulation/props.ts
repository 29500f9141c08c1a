/** Things to set down on the test range by hand. */
import { pellet } from '../../../src/content/bullets';
import { createCatalogue } from '../../../src/core/catalogue';
import { settle } from '../../../src/core/difficulty';
import type { Pickup } from '../../../src/core/rules/bodies';
import type { Enemy } from '../../../src/core/rules/enemies';
import type { Projectile } from '../../../src/core/rules/weapons';
import { restoreSnapshot, takeSnapshot } from '../../../src/run/snapshot';
import { spawnEnemy, spawnPickup, spawnProjectile } from '../../../src/world/spawn';
import type { World } from '../../../src/world/world';
import { drone } from '../campaign/range';

export const PELLET = settle<Projectile>(pellet, 'normal');

/** A bullet at rest. */
export const placeBullet = (world: World, x: number, y: number) =>
  spawnProjectile(world, world.bullets, PELLET, x, y, 1);

export const shipAt = ({ Position, players }: World): [number, number] => [
  Position.x[players.first],
  Position.y[players.first],
];

/** Adds a rule to those that a world knows. */
const enlist = <Rule extends object>({ catalogue }: World, rule: Rule): Rule => {
  const numbers = catalogue.numbers as Map<object, number>;
  for (const inner of createCatalogue(rule).numbers.keys()) {
    if (!numbers.has(inner)) numbers.set(inner, (catalogue.rules as object[]).push(inner) - 1);
  }
  return rule;
};

export const placePickup = (world: World, pickup: Pickup, x: number, y: number) =>
  spawnPickup(world, enlist(world, pickup), x, y);

/** An unarmed enemy at rest. */
export const placeDrone = (world: World, x: number, y: number, sketch?: Parameters<typeof drone>[0]) =>
  spawnEnemy(world, enlist(world, settle<Enemy>(drone(sketch), 'normal')), x, y, 1);

/** Gives a function that puts the world back as it is now, which costs less than a new one. */
export const resetter = (world: World) => {
  const snapshot = takeSnapshot(world);
  return () => restoreSnapshot(world, snapshot);
};
