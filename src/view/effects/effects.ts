/**
 * The cosmetic world: smoke, fire, sparks and wrecks. It runs the simulation's own movement and ageing,
 * but nothing in it can reach a run, so its chance need not be seeded.
 */
import { createDrag, type Drag } from '../../../components/drag';
import { ageing } from '../../../systems/ageing';
import { movement } from '../../../systems/movement';
import { particles } from '../../../systems/particles';
import { reaping } from '../../../systems/reaping';
import { killAll, type Pool } from '../../world/pool';
import { addPool, createSpace, type PoolPlan, type Space } from '../../world/space';

/** From the lowest up. Hulks and stains lie on the ground, and wrecks fall toward it. */
export const EFFECT_SIZES = { hulks: 24, stains: 32, low: 400, wrecks: 24, high: 1400 };
export type Level = keyof typeof EFFECT_SIZES;

/** Where the next burst goes. Filling this in, in place of passing fractions, keeps a burst free of garbage. */
export interface Origin {
  x: number;
  y: number;
  /** Scales the burst's sizes and speeds. */
  size: number;
  /** Half of the width and height that its particles may start in. */
  reachX: number;
  reachY: number;
}

export interface Effects extends Space, Readonly<Record<Level, Pool>> {
  readonly Drag: Drag;
  readonly origin: Origin;
  /** How far the ground moves in a tick. */
  scroll: number;
  /** How far the picture shakes, in units. It dies away. */
  tremor: number;
  /** Ticks since it began. */
  time: number;
  hasFlashes: boolean;
}

const DRAG_ROWS = 2;
const TREMOR_KEPT = 0.88;

export const createEffects = (sizes = EFFECT_SIZES): Effects => {
  const plan = (size: number): PoolPlan => ({ size, packed: true, side: 'neither' });
  const space = createSpace(Object.values(sizes).map(plan), DRAG_ROWS);
  const Drag = createDrag(space.table);
  const pool = (level: Level): Pool =>
    addPool(space, plan(sizes[level]), [space.Position, space.Velocity, space.Sprite, space.Lifetime, Drag]);
  return Object.assign(space, {
    Drag,
    origin: { x: 0.5, y: 0.5, size: 0.5, reachX: 0.5, reachY: 0.5 },
    scroll: 0,
    tremor: 0,
    time: 0,
    hasFlashes: true,
    hulks: pool('hulks'),
    stains: pool('stains'),
    low: pool('low'),
    wrecks: pool('wrecks'),
    high: pool('high'),
  });
};

/** Gives the function that moves the effects on by a tick. */
export const animate = (effects: Effects): (() => void) => {
  const systems = [particles, movement, ageing, reaping].map((system) => system(effects));
  const { hulks, stains, Drag } = effects;
  return () => {
    effects.time++;
    effects.tremor *= TREMOR_KEPT;
    for (let id = hulks.first; id < hulks.end; id++) Drag.wind[id] = effects.scroll;
    for (let id = stains.first; id < stains.end; id++) Drag.wind[id] = effects.scroll;
    for (let index = 0; index < systems.length; index++) systems[index]();
  };
};

export const clearEffects = (effects: Effects): void => {
  for (const pool of effects.pools) killAll(effects, pool);
  effects.tremor = 0;
};

export const countParticles = ({ pools }: Effects): number => pools.reduce((sum, pool) => sum + pool.alive, 0);
