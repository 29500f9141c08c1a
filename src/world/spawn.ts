/** How each kind of thing comes into the world. Each gives the new entity, or NONE when its pool is full. */
import { Strike } from '../../components/damage';
import { setRule } from '../core/catalogue';
import { lookId } from '../core/looks';
import { cos, length, sin, type Angle } from '../core/maths';
import type { Body, Pickup } from '../core/rules/bodies';
import type { Enemy } from '../core/rules/enemies';
import type { Vehicle } from '../core/rules/ruleset';
import type { Pattern, Projectile } from '../core/rules/weapons';
import { PER_TICK } from '../core/time';
import { quenchEndlessBeams } from './beams';
import { NONE, spawn, type Pool } from './pool';
import type { World } from './world';

/** Gives an entity a look and a shape. */
export const wear = ({ Sprite, Collider }: World, id: number, { look, shape }: Body): void => {
  Sprite.look[id] = lookId(look);
  Collider.halfWidth[id] = shape.halfWidth;
  Collider.halfHeight[id] = shape.halfHeight;
  Collider.radius[id] = shape.radius;
  Collider.bound[id] = length(shape.halfWidth, shape.halfHeight) + shape.radius;
};

export const spawnBody = (world: World, pool: Pool, body: Body, x: number, y: number): number => {
  const id = spawn(world, pool);
  if (id === NONE) return NONE;
  world.Position.x[id] = x;
  world.Position.y[id] = y;
  world.Sprite.scale[id] = body.scale ?? 1;
  wear(world, id, body);
  return id;
};

export const setHealth = ({ Health }: World, id: number, points: number): void => {
  Health.points[id] = points;
  Health.full[id] = points;
};

/** Starts a pattern from its beginning, and ends what the last one left shining. */
export const arm = (world: World, id: number, pattern: Pattern): void => {
  setRule(world.catalogue, world.Emitter.pattern, id, pattern);
  world.Emitter.age[id] = 0;
  quenchEndlessBeams(world, id);
};

/** A heading, and a speed in units a second. A system keeps one and fills it in, so that neither is boxed. */
export interface Course {
  heading: Angle;
  speed: number;
}

export const createCourse = (): Course => ({ heading: 0.5, speed: 0.5 });

/** Sets something flying. */
export const propel = ({ Motion, Velocity }: World, id: number, { heading, speed }: Course): void => {
  Motion.heading[id] = heading;
  Motion.speed[id] = speed;
  const hastened = speed * (1 + Motion.haste[id]);
  Velocity.x[id] = sin(heading) * hastened * PER_TICK;
  Velocity.y[id] = cos(heading) * hastened * PER_TICK;
};

export const spawnPlayer = (world: World, vehicle: Vehicle, x: number, y: number): number => {
  const id = spawnBody(world, world.players, vehicle, x, y);
  if (id === NONE) return NONE;
  setRule(world.catalogue, world.Player.vehicle, id, vehicle);
  setHealth(world, id, 1);
  world.Collider.halo[id] = vehicle.grazeRange;
  world.Emitter.hand[id] = 1;
  return id;
};

export const spawnProjectile = (
  world: World,
  pool: Pool,
  kind: Projectile,
  x: number,
  y: number,
  hand: number,
): number => {
  const id = spawnBody(world, pool, kind, x, y);
  if (id === NONE) return NONE;
  world.Damage.amount[id] = kind.damage;
  world.Damage.style[id] = kind.pierces ? Strike.Pierce : Strike.Spend;
  world.Lifetime.span[id] = kind.life;
  if (pool.side === 'enemy') world.Motion.haste[id] = world.progress.haste;
  world.Motion.hand[id] = hand;
  setRule(world.catalogue, world.Motion.legs, id, kind.motion);
  return id;
};

/** Whether some phase will uncover the parts of this name. */
const awaitsPhase = ({ phases }: Enemy, name: string): boolean => {
  for (let index = 0; index < phases.length; index++) {
    if (phases[index].targets.includes(name) || phases[index].opens.includes(name)) return true;
  }
  return false;
};

export const spawnEnemy = (world: World, kind: Enemy, x: number, y: number, hand: number): number => {
  const id = spawnBody(world, world.enemies, kind, x, y);
  if (id === NONE) return NONE;
  const { catalogue, Attachment } = world;
  setRule(catalogue, world.Foe.kind, id, kind);
  setRule(catalogue, world.Motion.legs, id, kind.motion);
  setHealth(world, id, kind.health);
  arm(world, id, kind.guns);
  world.Health.shield[id] = kind.shield;
  world.Health.covered[id] = kind.hull || (kind.phases.length > 0 && kind.phases[0].targets.length > 0) ? 1 : 0;
  world.Damage.amount[id] = kind.layer === 'air' ? 1 : 0;
  world.Emitter.hand[id] = hand;
  world.Motion.hand[id] = hand;
  world.Flight.hand[id] = hand;

  for (let index = 0; index < kind.parts.length; index++) {
    const part = kind.parts[index];
    const partId = spawnEnemy(world, part.enemy, x + part.x, y + part.y, part.hand || hand);
    if (partId === NONE) continue;
    setRule(catalogue, Attachment.part, partId, part);
    if (awaitsPhase(kind, part.name)) world.Health.covered[partId] = 1;
    Attachment.carrier[partId] = id;
    Attachment.carrierSerial[partId] = world.Presence.serial[id];
  }
  return id;
};

export const spawnPickup = (world: World, kind: Pickup, x: number, y: number): number => {
  const id = spawnBody(world, world.pickups, kind, x, y);
  if (id === NONE) return NONE;
  setRule(world.catalogue, world.Loot.kind, id, kind);
  world.Velocity.y[id] = kind.fallSpeed * PER_TICK;
  return id;
};
