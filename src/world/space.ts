/** What the simulation's world and the effects' world have in common: pools of things that move, age and are drawn. */
import { addEntity, createWorld, query, type World as Registry } from 'bitecs';
import { createLifetime, type Lifetime } from '../../components/lifetime';
import { createPosition, type Position } from '../../components/position';
import { createPresence, type Presence } from '../../components/presence';
import { createSprite, type Sprite } from '../../components/sprite';
import { createVelocity, type Velocity } from '../../components/velocity';
import { createTable, startOf, type Column, type Table } from '../core/columns';
import { idsNeeded, type Pool } from './pool';

export interface Space {
  /** bitECS's record of which entities have which components. */
  readonly ecs: Registry;
  readonly table: Table;
  readonly pools: Pool[];
  readonly Presence: Presence;
  readonly Position: Position;
  readonly Velocity: Velocity;
  readonly Sprite: Sprite;
  readonly Lifetime: Lifetime;
}

/** Looks up what it needs once, and returns what it does each tick. */
export type System<Within extends Space = Space> = (world: Within) => () => void;

export interface PoolPlan {
  readonly size: number;
  readonly packed: boolean;
  readonly side: Pool['side'];
}

/** The table's first rows are what the renderer's shader reads, in the order that `createSpace` takes them. */
export const DRAWN_ROWS = 10;

/** A bitECS world with room for these pools, and for `ownRows` more columns than the common ones. */
export const createSpace = (plans: readonly PoolPlan[], ownRows: number): Space => {
  const ids = plans.reduce((sum, plan) => sum + idsNeeded(plan.size, plan.packed), 0);
  const table = createTable(ids + 1, DRAWN_ROWS + ownRows);
  return {
    ecs: createWorld(),
    table,
    pools: [],
    Presence: createPresence(table),
    Position: createPosition(table),
    Velocity: createVelocity(table),
    Sprite: createSprite(table),
    Lifetime: createLifetime(table),
  };
};

export const addPool = (space: Space, plan: PoolPlan, components: readonly object[]): Pool => {
  const all = [space.Presence, ...components];
  const ids = Array.from({ length: idsNeeded(plan.size, plan.packed) }, () => addEntity(space.ecs, ...all));
  const first = ids.at(0) ?? 0;
  const rows = Int32Array.from(all.flatMap((component): Column[] => Object.values(component)).map(startOf));
  const { size, packed, side } = plan;
  const pool: Pool = { first, end: first, alive: 0, held: 0, spawned: 0, size, packed, side, rows };
  space.pools.push(pool);
  return pool;
};

/** The pools that have all of these components. A query allocates, so ask once a world. */
export const poolsWith = (space: Space, ...components: object[]): Pool[] => {
  const matching = query(space.ecs, components);
  return space.pools.filter((pool) => matching.includes(pool.first));
};
