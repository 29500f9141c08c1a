import { randomBetween } from '../../src/core/random';
import type { RaidRules } from '../../src/core/rules/classics';
import { NONE } from '../../src/world/pool';
import type { System } from '../../src/world/space';
import { propel, spawnEnemy } from '../../src/world/spawn';
import type { World } from '../../src/world/world';

/** Brings in one enemy at each beat: of a random kind, just above the field, and wholly between its sides. */
export const arrivals: System<World<RaidRules>> = (world) => {
  const { progress, rules, Lifetime } = world;
  return () => {
    if (progress.tick % rules.arrivalEvery !== 0) return;
    let index = 0;
    let draw = randomBetween(progress, 0, 1);
    while (index < rules.arrivals.length - 1 && draw >= rules.arrivals[index].share) {
      draw -= rules.arrivals[index++].share;
    }
    const { enemy, speed, life } = rules.arrivals[index];
    const { halfWidth, halfHeight } = enemy.shape;
    const id = spawnEnemy(
      world,
      enemy,
      randomBetween(progress, halfWidth, rules.field.width - halfWidth),
      -halfHeight,
      1,
    );
    if (id === NONE) return;
    propel(world, id, { heading: 0, speed });
    Lifetime.span[id] = life;
  };
};
