import { cos } from '../../src/core/maths';
import type { ThunderRules } from '../../src/core/rules/classics';
import type { System } from '../../src/world/space';
import type { World } from '../../src/world/world';

/** Carries shots to the top of the field and enemies to their exit, each in its lifetime, slowly at both ends. */
export const easing: System<World<ThunderRules>> = ({
  shots,
  enemies,
  rules,
  Position,
  Velocity,
  Lifetime,
  Collider,
}) => {
  const { age, span } = Lifetime;

  /** Half a cosine wave: 1 + cos is twice the share of the way that is left. */
  const ease = (id: number, goal: number): void => {
    const left = 1 + cos((Math.PI * age[id]) / span[id]);
    const leftNext = 1 + cos((Math.PI * (age[id] + 1)) / span[id]);
    Velocity.y[id] = age[id] < span[id] ? (goal - Position.y[id]) * (1 - leftNext / left) : 0;
  };

  return () => {
    for (let id = shots.first; id < shots.end; id++) {
      Position.y[id] = Math.max(Position.y[id], Collider.halfHeight[id]);
      ease(id, Collider.halfHeight[id]);
    }
    for (let id = enemies.first; id < enemies.end; id++) ease(id, rules.exitY);
  };
};
