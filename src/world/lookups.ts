/** Questions that more than one system asks of the world. */
import { ruleOf } from '../core/catalogue';
import { headingOf, type Angle } from '../core/maths';
import type { Attack, Enemy } from '../core/rules/enemies';
import type { FlightRules } from '../core/rules/ruleset';
import type { Section } from '../core/rules/stages';
import { NONE } from './pool';
import type { World } from './world';

export const kindOf = (world: World, id: number): Enemy => ruleOf(world.catalogue, world.Foe.kind, id);

/** The living enemy that this one rides on, or NONE. */
export const carrierOf = ({ Attachment, Presence }: World, id: number): number => {
  const carrier = Attachment.carrier[id];
  return carrier !== NONE && Presence.serial[carrier] === Attachment.carrierSerial[id] ? carrier : NONE;
};

/** The boss or midboss on the field, or NONE. */
export const findBoss = (world: World): number => {
  const { enemies, Presence } = world;
  for (let id = enemies.first; id < enemies.end; id++) {
    if (Presence.serial[id] !== 0 && kindOf(world, id).phases.length > 0) return id;
  }
  return NONE;
};

/** The attack under way, or null while the boss enters or rests. */
export const currentAttack = (world: World, boss: number): Attack | null => {
  const { phase, attack, attackAge } = world.Boss;
  return attackAge[boss] > 0 ? kindOf(world, boss).phases[phase[boss] - 1].attacks[attack[boss]] : null;
};

/** The share of its present phase that a boss has left, from 1 to 0, whether it is fought whole or part by part. */
export const bossHealthLeft = ({ Health }: World, boss: number): number =>
  Math.max(0, Health.points[boss] / Health.full[boss]);

/** Whether a gun fired it, or what it rides on. */
export const isLaunched = (world: World, id: number): boolean =>
  world.Foe.launched[id] !== 0 || world.Foe.launched[carrierOf(world, id)] !== 0;

export const currentSection = ({ rules, progress }: World<FlightRules>): Section =>
  rules.stages[progress.stage].sections[progress.section];

export const isInField = ({ Position, rules: { field } }: World, id: number): boolean =>
  Position.x[id] >= 0 && Position.x[id] <= field.width && Position.y[id] >= 0 && Position.y[id] <= field.height;

/** Whether any of its collider lies at least `depth` inside the field. */
export const reachesField = ({ Position, Collider, rules: { field } }: World, id: number, depth: number): boolean => {
  const reachX = Collider.halfWidth[id] + Collider.radius[id] - depth;
  const reachY = Collider.halfHeight[id] + Collider.radius[id] - depth;
  return (
    Math.abs(Position.x[id] - field.width / 2) <= field.width / 2 + reachX &&
    Math.abs(Position.y[id] - field.height / 2) <= field.height / 2 + reachY
  );
};

export const headingBetween = ({ Position }: World, from: number, to: number): Angle =>
  headingOf(Position.x[to] - Position.x[from], Position.y[to] - Position.y[from]);

export const isWithin = ({ Position }: World, a: number, b: number, range: number): boolean => {
  const dx = Position.x[a] - Position.x[b];
  const dy = Position.y[a] - Position.y[b];
  return dx * dx + dy * dy < range * range;
};
