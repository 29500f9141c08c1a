import fc from 'fast-check';
import { expect, test } from 'vitest';
import { touched } from '../../../src/world/contacts';
import { createNeighbourhood } from '../../../src/world/neighbourhood';
import { spawnBody } from '../../../src/world/spawn';
import { createGameWorld } from '../../../src/world/world';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const spread = (least, most) => fc.integer({ min: least * 8, max: most * 8 }).map((eighths) => eighths / 8);
const body = fc.record({
  x: spread(-200, 560),
  y: spread(-200, 840),
  velocityX: fc.oneof(between(-3, 3), spread(-400, 400)),
  velocityY: fc.oneof(between(-3, 3), spread(-400, 400)),
  shape: fc.record({ halfWidth: spread(0, 30), halfHeight: spread(0, 90), radius: spread(0, 20) }),
});

test('a neighbourhood finds all that touched or grazed, in order, inside the field or out', () => {
  const pools = {
    players: 1,
    shots: 100,
    enemies: 1,
    bullets: 0,
    pickups: 0,
    trail: 0,
    beams: 0,
    warnings: 0,
    balls: 0,
  };
  const world = createGameWorld({ field: { width: 360, height: 640, exitMargin: 0, shelter: 0 }, pools }, 0);
  const { scan, survey, near, found } = createNeighbourhood(world);
  const place = (pool, { x, y, velocityX, velocityY, shape }) => {
    const id = spawnBody(world, pool, { look: '', shape }, x, y);
    world.Velocity.x[id] = velocityX;
    world.Velocity.y[id] = velocityY;
    return id;
  };
  let [touching, passedOver] = [0, 0];
  fc.assert(
    fc.property(fc.array(body, { maxLength: 100, size: 'max' }), body, spread(0, 30), (shots, enemy, halo) => {
      for (const pool of world.pools) Object.assign(pool, { end: pool.first, alive: 0, held: 0 });
      const ids = shots.map((shot) => place(world.shots, shot));
      const target = place(world.enemies, enemy);
      world.Collider.halo[target] = halo;
      survey(world.shots);
      const listed = [...found.subarray(0, near(target))];
      const touches = (id) => touched(world, id, target, halo);
      expect(listed.filter(touches)).toEqual(ids.filter(touches));
      expect([...found.subarray(0, scan(world.shots, target))].filter(touches)).toEqual(ids.filter(touches));
      touching += ids.filter(touches).length;
      passedOver += ids.length - listed.length;
    }),
  );
  expect(touching).toBeGreaterThan(50);
  expect(passedOver).toBeGreaterThan(touching);
});
