/** Draws searchlights, beams and the warnings of beams. */
import { ruleOf } from '../../core/catalogue';
import { lookId } from '../../core/looks';
import { smoothstep } from '../../core/maths';
import type { World } from '../../world/world';
import { stamp, type Stamps } from '../stamps';

/** A beam's look is painted this long, with this width at its far end, and is stretched to fit. */
const PAINTED_LENGTH = 64;
const PAINTED_WIDTH = 16;
/** Arcs and chevrons repeat along a beam, about this many units apart. */
const TILE_LENGTH = 128;
const FADE_TICKS = 8;
/** A beam flares for this many ticks as it is lit. */
const STRIKE_TICKS = 9;
/** A warning's rails start this many units outside its edges, and meet them as it is lit. */
const RAIL_REACH = 20;

const WARNING = lookId('beam-warning');
const RAIL = lookId('beam-rail');
const CHEVRONS = lookId('beam-chevrons');
const ARCS = lookId('beam-arcs');
const NODE = lookId('beam-node');
const FLARE = lookId('violet-flare');

/** Stamps a look at a beam's origin, moving and pointing as the beam does. */
const stampAtOrigin = (
  { Position, Velocity, Sprite, Lifetime }: World,
  stamps: Stamps,
  id: number,
  look: number,
): number => {
  const index = stamp(stamps, look);
  stamps.x[index] = Position.x[id];
  stamps.y[index] = Position.y[id];
  stamps.velocityX[index] = Velocity.x[id];
  stamps.velocityY[index] = Velocity.y[id];
  stamps.angle[index] = Sprite.angle[id];
  stamps.age[index] += Lifetime.age[id];
  return index;
};

/** Stretches a look over one of a beam's `pieces` equal lengths. */
const stampPiece = (world: World, stamps: Stamps, id: number, look: number, piece: number, pieces: number): number => {
  const index = stampAtOrigin(world, stamps, id, look);
  const length = world.Ray.length[id] / pieces;
  stamps.x[index] += Math.sin(stamps.angle[index]) * length * (piece + 0.5);
  stamps.y[index] += Math.cos(stamps.angle[index]) * length * (piece + 0.5);
  stamps.scale[index] = world.Ray.endWidth[id] / PAINTED_WIDTH;
  stamps.stretch[index] = length / PAINTED_LENGTH / stamps.scale[index];
  return index;
};

const tilesOf = ({ Ray }: World, id: number): number => Math.ceil(Ray.length[id] / TILE_LENGTH);

/** It shows the whole width that will burn, chevrons run the way that it points, and two rails count down. */
const stampWarning = (world: World, stamps: Stamps, id: number): void => {
  const { Lifetime, Ray } = world;
  const charge = Lifetime.age[id] / (Lifetime.age[id] + Ray.warning[id]);
  stamps.opacity[stampPiece(world, stamps, id, WARNING, 0, 1)] = 0.7 + 0.5 * charge;
  for (let tile = 0, tiles = tilesOf(world, id); tile < tiles; tile++) {
    stamps.opacity[stampPiece(world, stamps, id, CHEVRONS, tile, tiles)] = 0.55 + 0.45 * charge;
  }
  for (let side = -1; side <= 1; side += 2) {
    const rail = stampPiece(world, stamps, id, RAIL, 0, 1);
    const across = side * (Ray.endWidth[id] / 2 + RAIL_REACH * (1 - charge));
    stamps.x[rail] += Math.cos(stamps.angle[rail]) * across;
    stamps.y[rail] -= Math.sin(stamps.angle[rail]) * across;
    stamps.stretch[rail] *= stamps.scale[rail];
    stamps.scale[rail] = 1;
    stamps.opacity[rail] = charge;
  }
  stamps.scale[stampAtOrigin(world, stamps, id, NODE)] = (0.4 + Ray.width[id] / 24) * (0.4 + 0.6 * charge);
};

/** A white core wound with arcs, and a ball of light at each end. */
const stampBurning = (world: World, stamps: Stamps, id: number): void => {
  const { catalogue, Sprite, Lifetime, Ray } = world;
  const age = Lifetime.age[id];
  const left = Lifetime.span[id] === 0 ? FADE_TICKS : Lifetime.span[id] - age;
  const opacity = Math.min(1, 0.4 + left / FADE_TICKS);
  const swell = 1 + 0.6 * smoothstep(STRIKE_TICKS, 0, age - ruleOf(catalogue, Ray.kind, id).warning);
  const core = stampPiece(world, stamps, id, Sprite.look[id], 0, 1);
  stamps.scale[core] *= swell;
  stamps.stretch[core] /= swell;
  stamps.opacity[core] = opacity;
  for (let tile = 0, tiles = tilesOf(world, id); tile < tiles; tile++) {
    const arcs = stampPiece(world, stamps, id, ARCS, tile, tiles);
    stamps.age[arcs] += tile * 7 + id * 3;
    stamps.opacity[arcs] = opacity;
  }
  const size = (0.4 + Ray.width[id] / 24) * swell;
  stamps.scale[stampAtOrigin(world, stamps, id, NODE)] = size * 1.2;
  const flare = stampAtOrigin(world, stamps, id, FLARE);
  stamps.angle[flare] = age * 0.11;
  stamps.scale[flare] = size * 2.4;
  const tip = stampAtOrigin(world, stamps, id, NODE);
  stamps.x[tip] += Math.sin(Sprite.angle[id]) * Ray.length[id];
  stamps.y[tip] += Math.cos(Sprite.angle[id]) * Ray.length[id];
  stamps.scale[tip] = size;
};

/** It brightens while it holds the ship. */
const stampSearchlight = (world: World, stamps: Stamps, id: number): void => {
  const { Sprite, Lifetime, Ray } = world;
  const age = Lifetime.age[id];
  const left = Lifetime.span[id] === 0 ? FADE_TICKS : Lifetime.span[id] - age;
  const strength = Math.min(1, 0.4 + left / FADE_TICKS, (age + 1) / (Ray.warning[id] + age + 1));
  stamps.opacity[stampPiece(world, stamps, id, Sprite.look[id], 0, 1)] = strength * (1 + Ray.holding[id] * 0.9);
};

/** Draws the searchlights, or the beams that hurt. */
export const stampBeams = (world: World, stamps: Stamps, harmful: boolean): void => {
  const { beams, Presence, Damage, Ray } = world;
  for (let id = beams.first; id < beams.end; id++) {
    if (Presence.serial[id] === 0 || Damage.amount[id] > 0 !== harmful) continue;
    if (!harmful) stampSearchlight(world, stamps, id);
    else if (Ray.warning[id] > 0) stampWarning(world, stamps, id);
    else stampBurning(world, stamps, id);
  }
};
