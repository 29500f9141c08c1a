/** What a pilot knows of the field: only what is drawn, and only after its reaction time. */
import { ruleOf } from '../core/catalogue';
import type { Ticks } from '../core/time';
import { isInField, kindOf, reachesField } from '../world/lookups';
import type { World } from '../world/world';

export interface Sighting {
  kind: 'bullet' | 'craft' | 'ground' | 'coin' | 'prize';
  x: number;
  y: number;
  /** Units a tick. */
  velocityX: number;
  velocityY: number;
  halfWidth: number;
  halfHeight: number;
  radius: number;
  /** For an enemy: whether it is in the field, where shots can reach it, and whether it is a boss's hull. */
  isTarget: boolean;
  isBoss: boolean;
}

export interface Glance {
  readonly things: Sighting[];
  count: number;
}

export interface Sight {
  /** Call once a tick. Gives the field as it was `delay` ticks ago. */
  readonly look: () => Glance;
}

/** Things are drawn, fading, to about this far outside the field. */
const VISIBLE_MARGIN = 30;

const blankSighting = (): Sighting => ({
  kind: 'bullet',
  x: 0.5,
  y: 0.5,
  velocityX: 0.5,
  velocityY: 0.5,
  halfWidth: 0.5,
  halfHeight: 0.5,
  radius: 0.5,
  isTarget: false,
  isBoss: false,
});

export const createSight = (world: World, delay: Ticks): Sight => {
  const { bullets, enemies, pickups, catalogue, Presence, Position, Velocity, Collider, Loot } = world;
  const memory: Glance[] = Array.from({ length: delay + 1 }, () => ({ things: [], count: 0 }));
  let newest = 0;

  const isSeen = (id: number): boolean => Presence.serial[id] !== 0 && reachesField(world, id, -VISIBLE_MARGIN);

  const note = (glance: Glance, id: number, kind: Sighting['kind']): Sighting => {
    const thing = (glance.things[glance.count++] ??= blankSighting());
    thing.kind = kind;
    thing.x = Position.x[id];
    thing.y = Position.y[id];
    thing.velocityX = Velocity.x[id];
    thing.velocityY = Velocity.y[id];
    thing.halfWidth = Collider.halfWidth[id];
    thing.halfHeight = Collider.halfHeight[id];
    thing.radius = Collider.radius[id];
    thing.isTarget = false;
    thing.isBoss = false;
    return thing;
  };

  const look = (): Glance => {
    newest = (newest + 1) % memory.length;
    const glance = memory[newest];
    glance.count = 0;
    for (let id = bullets.first; id < bullets.end; id++) {
      if (isSeen(id)) note(glance, id, 'bullet');
    }
    for (let id = enemies.first; id < enemies.end; id++) {
      if (!isSeen(id)) continue;
      const { layer, phases } = kindOf(world, id);
      const thing = note(glance, id, layer === 'air' ? 'craft' : 'ground');
      thing.isTarget = isInField(world, id);
      thing.isBoss = phases.length > 0;
    }
    for (let id = pickups.first; id < pickups.end; id++) {
      if (!isSeen(id) || Loot.pull[id] > 0) continue;
      note(glance, id, ruleOf(catalogue, Loot.kind, id).gives === 'points' ? 'coin' : 'prize');
    }
    return memory[(newest + 1) % memory.length];
  };

  return { look };
};
