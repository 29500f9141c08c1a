/** Nothing passes through what it should hit, at any speed, and nothing hits what it only passes. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { box, circle } from '../../../src/content/kit/shapes';
import { coin } from '../../../src/content/pickups';
import { moveXOf, moveYOf, packCommand } from '../../../src/core/command';
import type { Shape } from '../../../src/core/rules/bodies';
import { NO_CONTACT, sweep } from '../../../src/core/sweep';
import { propel, spawnProjectile } from '../../../src/world/spawn';
import { openRange } from '../campaign/range';
import { PELLET, placeBullet, placeDrone, placePickup, resetter, shipAt } from './props';

/** Evenly spread, where fast-check's doubles crowd around 0. */
const between = (least: number, most: number) =>
  fc.integer({ min: 0, max: 10_000 }).map((step) => least + ((most - least) * step) / 10_000);
const heading = between(0, 2 * Math.PI);
/** Units a tick: from a crawl to several fields. */
const speed = fc.oneof(between(1, 30), between(30, 3000));
/** How far to one side a course passes, as a share of the distance at which it just touches. */
const offset = fc.oneof(between(-0.97, 0.97), between(1.03, 3), between(-3, -1.03));
const flick = fc
  .tuple(between(-170, 170), between(-500, 100))
  .map(([x, y]) => packCommand(x, y, 0))
  .filter((command) => Math.hypot(moveXOf(command), moveYOf(command)) > 1);

const SHIP_AND_PELLET = 2.5 + 2.8;
const RUNS = { numRuns: 500 };

const { world, play } = openRange([]);
const reset = resetter(world);

/** Where to start so as to pass `aside` units from a place, `ahead` units on. */
const startFor = ([x, y]: number[], angle: number, ahead: number, aside: number): [number, number] => [
  x - Math.sin(angle) * ahead + Math.cos(angle) * aside,
  y - Math.cos(angle) * ahead - Math.sin(angle) * aside,
];

const placeEnemy = (shape: Shape, x: number, y: number) => placeDrone(world, x, y, { shape, health: 100 });

const shoot = (from: [number, number], angle: number, perTick: number, pierces = false) =>
  propel(world, spawnProjectile(world, world.shots, { ...PELLET, pierces }, ...from, 1), {
    heading: angle,
    speed: perTick * 60,
  });

it('a sweep finds the first touch of any rounded box', () => {
  const size = fc.oneof(fc.constant(0), between(0, 40));
  const place = fc.oneof(fc.constant(0), between(-100, 100));
  const property = fc.property(
    place,
    place,
    place,
    place,
    size,
    size,
    size,
    (x, y, toX, toY, width, height, radius) => {
      const gapAt = (time: number) => {
        const outX = Math.abs(x + (toX - x) * time) - width;
        const outY = Math.abs(y + (toY - y) * time) - height;
        return Math.hypot(Math.max(outX, 0), Math.max(outY, 0)) + Math.min(Math.max(outX, outY), 0) - radius;
      };
      const time = sweep(x, y, toX - x, toY - y, width, height, radius);
      const before = Array.from({ length: 201 }, (_, step) => step / 200).filter((sample) => sample < time);
      return before.every((sample) => gapAt(sample) > -1e-6) && (time === NO_CONTACT || gapAt(time) < 1e-6);
    },
  );
  expect(() => fc.assert(property, { numRuns: 3000 })).not.toThrow();
});

it('a bullet hits the ship just when its course crosses it', () => {
  fc.assert(
    fc.property(heading, speed, between(0, 1), offset, (angle, perTick, when, aside) => {
      reset();
      const from = startFor(shipAt(world), angle, perTick * when, aside * SHIP_AND_PELLET);
      propel(world, placeBullet(world, ...from), { heading: angle, speed: perTick * 60 });
      play(1);
      expect(world.tally.hitsTaken).toBe(Math.abs(aside) < 1 ? 1 : 0);
    }),
    RUNS,
  );
});

it('a flick hits a bullet just when its path crosses it', () => {
  fc.assert(
    fc.property(flick, between(0, 1), offset, (command, when, aside) => {
      reset();
      const [x, y] = [moveXOf(command), moveYOf(command)];
      placeBullet(
        world,
        ...startFor(shipAt(world), Math.atan2(x, y), -Math.hypot(x, y) * when, aside * SHIP_AND_PELLET),
      );
      play(1, command);
      expect(world.tally.hitsTaken).toBe(Math.abs(aside) < 1 ? 1 : 0);
    }),
    RUNS,
  );
});

it('a flick and a bullet that are in one place at any moment of a tick collide', () => {
  fc.assert(
    fc.property(flick, heading, speed, between(0, 1), (command, angle, perTick, when) => {
      reset();
      const [x, y] = shipAt(world);
      const meeting = [x + moveXOf(command) * when, y + moveYOf(command) * when];
      propel(world, placeBullet(world, ...startFor(meeting, angle, perTick * when, 0)), {
        heading: angle,
        speed: perTick * 60,
      });
      play(1, command);
      expect(world.tally.hitsTaken).toBe(1);
    }),
    RUNS,
  );
});

it('a flick hits a craft on its path, and takes a coin there', () => {
  fc.assert(
    fc.property(flick, between(0, 1), (command, when) => {
      reset();
      const [x, y] = shipAt(world);
      const onPath = [x + moveXOf(command) * when, y + moveYOf(command) * when] as const;
      placeEnemy(circle(1), ...onPath);
      world.Lifetime.age[placePickup(world, coin, ...onPath)] = 1;
      play(1, command);
      expect([world.tally.hitsTaken, world.pickups.alive]).toEqual([1, 0]);
    }),
    RUNS,
  );
});

it('a shot hurts an enemy, once, just when its course crosses it', () => {
  fc.assert(
    fc.property(
      heading,
      speed,
      between(0, 1),
      offset,
      between(1, 30),
      fc.boolean(),
      (angle, perTick, when, aside, radius, pierces) => {
        reset();
        const id = placeEnemy(circle(radius), 180, 250);
        const reach = radius + PELLET.shape.radius;
        shoot(startFor([180, 250], angle, perTick * when, aside * reach), angle, perTick, pierces);
        play(4);
        expect(world.Health.points[id]).toBe(Math.abs(aside) < 1 ? 99 : 100);
      },
    ),
    RUNS,
  );
});

it('a shot stops at the first of two thin plates, and a piercing one hurts both', () => {
  fc.assert(
    fc.property(speed, fc.boolean(), (perTick, pierces) => {
      reset();
      const plates = [200, 210].map((y) => placeEnemy(box(40, 0.5), 180, y));
      shoot([180, 220], Math.PI, perTick, pierces);
      play(Math.ceil(30 / perTick));
      expect(plates.map((id) => world.Health.points[id])).toEqual([pierces ? 99 : 100, 99]);
    }),
    RUNS,
  );
});
