import { Happening } from '../core/events';
import { announce } from './announce';
import { carrierOf, reachesField } from './lookups';
import { NONE } from './pool';
import type { World } from './world';

/** The share of a part's damage that also reaches its carrier, so that no shot at a boss is wasted. */
const CARRIER_SHARE = 0.5;

export const isSafe = (world: World, id: number): boolean => {
  const { Health, progress } = world;
  return Health.safeUntil[id] > progress.tick || Health.safeUntil[carrierOf(world, id)] > progress.tick;
};

/** Whether a shot, a loop or a bomb can find it. */
export const isExposed = (world: World, id: number): boolean =>
  world.Presence.serial[id] !== 0 &&
  world.Health.points[id] > 0 &&
  world.Health.covered[id] === 0 &&
  reachesField(world, id, world.rules.field.shelter);

export const breakShield = (world: World, id: number): void => {
  if (world.Health.shield[id] === 0) return;
  world.Health.shield[id] = 0;
  announce(world, Happening.ShieldBroken, id, 0);
};

/** Returns whether the damage got through to its health. */
export const wound = (world: World, id: number, amount: number): boolean => {
  const { Health } = world;
  if (isSafe(world, id)) return false;
  Health.hurtAt[id] = world.progress.tick;
  if (Health.shield[id] > 0) {
    if (Health.shield[id] > amount) Health.shield[id] -= amount;
    else breakShield(world, id);
    return false;
  }
  Health.points[id] -= amount;
  const carrier = carrierOf(world, id);
  if (carrier !== NONE && Health.covered[carrier] === 0) Health.points[carrier] -= amount * CARRIER_SHARE;
  return true;
};
