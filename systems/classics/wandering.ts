import { randomBetween } from '../../src/core/random';
import type { CannonRules } from '../../src/core/rules/classics';
import { PER_TICK } from '../../src/core/time';
import type { System } from '../../src/world/space';
import type { World } from '../../src/world/world';

/** Turns enemies at the walls and on a whim, and gives each that has fired a random wait until its next shot. */
export const wandering: System<World<CannonRules>> = (world) => {
  const { enemies, progress, rules, Presence, Position, Velocity, Collider, Emitter } = world;
  return () => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0) continue;
      if (randomBetween(progress, 0, 1) < rules.turnRate * PER_TICK) Velocity.x[id] *= -1;
      const next = Position.x[id] + Velocity.x[id];
      if (next < Collider.halfWidth[id] || next > rules.field.width - Collider.halfWidth[id]) Velocity.x[id] *= -1;
      if (Emitter.age[id] > 0) Emitter.age[id] -= Math.round(randomBetween(progress, rules.reload[0], rules.reload[1]));
    }
  };
};
