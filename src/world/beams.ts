/** How beams come and go. */
import { setRule } from '../core/catalogue';
import { lookId } from '../core/looks';
import { cos, sin } from '../core/maths';
import type { Beam } from '../core/rules/weapons';
import { kill, NONE, spawn } from './pool';
import type { Muzzle } from './volley';
import type { World } from './world';

/** A beam with no owner to ride on is loose, whatever its mount. */
export const spawnBeam = (world: World, kind: Beam, { x, y, heading, hand, owner }: Muzzle): number => {
  const id = spawn(world, world.beams);
  if (id === NONE) return NONE;
  const { Position, Sprite, Ray } = world;
  setRule(world.catalogue, Ray.kind, id, kind);
  Position.x[id] = x;
  Position.y[id] = y;
  Sprite.look[id] = lookId(kind.look);
  Sprite.scale[id] = 1;
  Sprite.angle[id] = heading;
  world.Lifetime.span[id] = kind.life === 0 ? 0 : kind.warning + kind.life;
  world.Damage.amount[id] = kind.searches ? 0 : 1;
  Ray.length[id] = kind.length;
  Ray.width[id] = kind.width;
  Ray.endWidth[id] = kind.width + kind.flare;
  Ray.warning[id] = kind.warning;
  Ray.hand[id] = hand;
  Ray.aim[id] = heading;
  if (kind.mount === 'loose' || owner === NONE) return id;

  const facing = Sprite.angle[owner];
  const dx = x - Position.x[owner];
  const dy = y - Position.y[owner];
  Ray.owner[id] = owner;
  Ray.ownerSerial[id] = world.Presence.serial[owner];
  Ray.mountX[id] = dx * cos(facing) - dy * sin(facing);
  Ray.mountY[id] = dx * sin(facing) + dy * cos(facing);
  if (kind.mount === 'turns') Ray.aim[id] -= facing;
  return id;
};

/** Puts out every beam that can hurt, lit or not. Searchlights shine on. */
export const quenchBeams = (world: World): void => {
  const { beams, Damage } = world;
  for (let id = beams.first; id < beams.end; id++) {
    if (Damage.amount[id] > 0) kill(world, beams, id);
  }
};

/** Puts out the beams of one enemy that would otherwise never end. */
export const quenchEndlessBeams = (world: World, owner: number): void => {
  const { beams, Ray, Lifetime } = world;
  for (let id = beams.first; id < beams.end; id++) {
    if (Ray.owner[id] === owner && Lifetime.span[id] === 0) kill(world, beams, id);
  }
};
