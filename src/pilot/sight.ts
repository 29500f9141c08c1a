/** What a pilot knows of the field: only what is drawn, and only after its reaction time. */
import { ruleOf } from '../core/catalogue';
import { cos, length, sin, TAU } from '../core/maths';
import { scatter } from '../core/random';
import { seconds, type Ticks } from '../core/time';
import { carrierOf, kindOf, reachesField } from '../world/lookups';
import { NONE } from '../world/pool';
import type { World } from '../world/world';
import { isExposed } from '../world/wounds';
import { TICKS_PER_PLAN, type Skill } from './pilot';
import { blankRaySighting, type RaySighting } from './rays';
import { createTracker, type Course } from './tracker';

export interface Sighting extends Course {
  kind: 'bullet' | 'craft' | 'ground' | 'warning' | 'coin' | 'prize';
  halfWidth: number;
  halfHeight: number;
  radius: number;
  /** For an enemy: whether shots can hurt it, and whether it belongs to a boss. */
  isTarget: boolean;
  isBoss: boolean;
  /** How many bullets it counts as in a loop. */
  worth: number;
}

export interface Glance {
  readonly things: Sighting[];
  count: number;
  readonly rays: RaySighting[];
  rayCount: number;
  /** Until the contrail is bright again. */
  disarmed: Ticks;
}

/** Things are drawn, fading, to about this far outside the field. */
const VISIBLE_MARGIN = 30;
/** Every player soon learns that a beam warns for at least this long. */
const LEAST_WARNING = seconds(1);
/** A guess, in units a tick, at how fast something will come in from a warning's mark. */
const ENTRY_SPEED = 2.5;

const blankSighting = (): Sighting => ({
  kind: 'bullet',
  x: 0.5,
  y: 0.5,
  velocityX: 0.5,
  velocityY: 0.5,
  turn: 0.5,
  gain: 0.5,
  hasSwerved: false,
  halfWidth: 0.5,
  halfHeight: 0.5,
  radius: 0.5,
  isTarget: false,
  isBoss: false,
  worth: 0,
});

const blankGlance = (): Glance => ({ things: [], count: 0, rays: [], rayCount: 0, disarmed: 0 });

/** Call what this gives once a plan. It looks at the field, and returns the field as it was `delay` ticks ago. */
export const createSight = (world: World, { delay, misjudgement }: Skill, seed: number): (() => Glance) => {
  const { players, bullets, enemies, pickups, beams, warnings, catalogue } = world;
  const { Presence, Position, Velocity, Sprite, Lifetime, Collider, Damage, Ray, Loot, Player } = world;
  const memory = Array.from({ length: delay / TICKS_PER_PLAN + 1 }, blankGlance);
  const trackBullet = createTracker(bullets.size);
  const trackEnemy = createTracker(enemies.size);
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
    thing.worth = kind === 'bullet' ? 1 : 0;
    return thing;
  };

  const noteEnemy = (glance: Glance, id: number): void => {
    const { layer, fuse } = kindOf(world, id);
    const carrier = carrierOf(world, id);
    const enemy = note(glance, id, layer === 'air' ? 'craft' : 'ground');
    trackEnemy(enemy, Presence.serial[id]);
    enemy.isTarget = isExposed(world, id);
    enemy.isBoss = kindOf(world, carrier === NONE ? id : carrier).phases.length > 0;
    enemy.worth = fuse?.worth ?? 0;
  };

  const noteWarning = (glance: Glance, id: number): void => {
    const warning = note(glance, id, 'warning');
    warning.velocityX = sin(Sprite.angle[id]) * ENTRY_SPEED;
    warning.velocityY = cos(Sprite.angle[id]) * ENTRY_SPEED;
  };

  const noteRay = (glance: Glance, id: number): void => {
    const ray = (glance.rays[glance.rayCount++] ??= blankRaySighting());
    ray.x = Position.x[id];
    ray.y = Position.y[id];
    ray.velocityX = Velocity.x[id];
    ray.velocityY = Velocity.y[id];
    ray.angle = Sprite.angle[id];
    ray.turn = Ray.turned[id];
    ray.length = Ray.length[id];
    ray.width = Ray.width[id];
    ray.endWidth = Ray.endWidth[id];
    ray.isWarning = Ray.warning[id] > 0;
    ray.litIn = ray.isWarning ? Math.max(0, LEAST_WARNING - Lifetime.age[id]) : 0;
    ray.hurts = Damage.amount[id] > 0;
  };

  const misjudge = (bullet: Sighting, serial: number): void => {
    const heading = scatter(seed, serial) * TAU;
    const error = length(bullet.velocityX, bullet.velocityY) * misjudgement;
    bullet.velocityX += sin(heading) * error;
    bullet.velocityY += cos(heading) * error;
  };

  return () => {
    newest = (newest + 1) % memory.length;
    const glance = memory[newest];
    glance.count = 0;
    glance.rayCount = 0;
    glance.disarmed = Player.disarmed[players.first];
    for (let id = bullets.first; id < bullets.end; id++) {
      if (!isSeen(id)) continue;
      const bullet = note(glance, id, 'bullet');
      trackBullet(bullet, Presence.serial[id]);
      if (misjudgement > 0) misjudge(bullet, Presence.serial[id]);
    }
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isSeen(id)) noteEnemy(glance, id);
    }
    for (let id = beams.first; id < beams.end; id++) {
      if (Presence.serial[id] !== 0) noteRay(glance, id);
    }
    for (let id = warnings.first; id < warnings.end; id++) {
      if (Presence.serial[id] !== 0) noteWarning(glance, id);
    }
    for (let id = pickups.first; id < pickups.end; id++) {
      if (!isSeen(id) || Loot.pull[id] > 0) continue;
      note(glance, id, ruleOf(catalogue, Loot.kind, id).gives === 'points' ? 'coin' : 'prize');
    }
    return memory[(newest + 1) % memory.length];
  };
};
