import { describe, expect, test } from 'vitest';
import { stock } from '../../../src/content/classics/cannon';
import { rulesets } from '../../../src/content/rulesets';
import { FIRE, packCommand } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import type { CannonRules } from '../../../src/core/rules/classics';
import type { Tinker } from '../../../src/core/tinker';
import { parseSetup } from '../../../src/run/parse-setup';
import { isOver, type Run } from '../../../src/run/run';
import { Outcome } from '../../../src/world/state';
import {
  centre,
  fallOf,
  follow,
  gaps,
  happenings,
  holdKey,
  living,
  makeSafe,
  pin,
  play,
  reachOf,
  seeds,
  shoved,
  start,
  tick,
  until,
} from './play';

const tinkered = (changes: Partial<Tinker>, seed = 1) => start('cannon', { seed, tinker: { ...stock, ...changes } });

/** Enemies that never fire. */
const truce = (run: Run<CannonRules>) => {
  for (const id of living(run, run.world.enemies)) run.world.Emitter.pattern[id] = 0;
  return run;
};

/** For each enemy, the ticks at which it fired. */
const firings = (run: Run<CannonRules>, ticks: number) => {
  const { enemies, bullets, progress, Lifetime } = run.world;
  const fired = living(run, enemies).map((): number[] => []);
  makeSafe(run);
  while (progress.tick < ticks) {
    tick(run);
    for (const bullet of living(run, bullets).filter((id) => Lifetime.age[id] === 0)) {
      const { x, y } = centre(run, bullet);
      const away = living(run, enemies).map((id) => Math.hypot(centre(run, id).x - x, centre(run, id).y + 25 - y));
      fired[away.indexOf(Math.min(...away))].push(progress.tick);
    }
  }
  return fired;
};

const expectRange = (ticks: number[], least: number, most: number) => {
  expect([Math.min(...ticks) / 60, Math.max(...ticks) / 60]).toEqual([
    expect.closeTo(least, 1),
    expect.closeTo(most, 1),
  ]);
  expect(ticks.every((count) => count >= Math.round(least * 60) && count <= Math.round(most * 60))).toBe(true);
};

/** How far from an enemy's centre a shot still downs it. */
const shotReach = (shotSize: number, x: number, y: number) =>
  reachOf((distance) => {
    const run = truce(tinkered({ shotSize }));
    const { shots, enemies } = run.world;
    tick(run, FIRE);
    pin(run, enemies.first, 180, 300);
    pin(run, shots.first, 180 + x * distance, 300 + y * distance);
    tick(run);
    return happenings(run, Happening.EnemyDown) > 0;
  });

test('the cannon starts at (180, 580), moves only sideways, and stays inside a field 360 wide', () => {
  const run = start('cannon');
  expect(centre(run, run.world.players.first)).toEqual({ x: 180, y: 580 });
  expect(shoved(run, -500, -500)).toEqual({ x: 25, y: 580 });
  expect(shoved(run, 500, 500)).toEqual({ x: 335, y: 580 });
});

test('keys move it at 320', () => {
  const run = start('cannon');
  expect(holdKey(run, run.world.rules.ship, 15, 1, 0)).toBe(80);
});

test('it fires only when asked, at most every 0.25 s, and shots rise at 520', () => {
  const run = truce(start('cannon'));
  const { shots } = run.world;
  expect(follow(run, shots, 20)).toEqual([]);
  const held = follow(run, shots, 50, FIRE);
  expect(held.map(({ born }) => born)).toEqual([21, 36, 51, 66]);
  expect(fallOf(held[0])).toBeCloseTo(-520, 1);

  const tapping = truce(start('cannon'));
  for (let count = 0; count < 59; count++) tick(tapping, count % 3 === 0 ? FIRE : 0);
  expect(tapping.world.shots.spawned).toBe(4);
  play(tapping, 60);
  expect(tapping.world.shots.spawned).toBe(4);
});

test.each([
  { place: 0, x: 108, y: 60, speed: 60, least: 0.8, most: 2 },
  { place: 1, x: 252, y: 60, speed: -50, least: 1.2, most: 2.5 },
  { place: 2, x: 180, y: 120, speed: 40, least: 1, most: 2 },
])(
  'an enemy starts at ($x, $y) moving at $speed, and first fires after $least–$most s',
  ({ place, x, y, speed, least, most }) => {
    const begin = (seed: number) => (place < 2 ? start('cannon', { seed }) : tinkered({ enemies: 3 }, seed));
    const run = begin(1);
    const id = run.world.enemies.first + place;
    expect(centre(run, id)).toEqual({ x, y });
    tick(run);
    expect((centre(run, id).x - x) * 60).toBeCloseTo(speed, 1);
    expect((centre(run, id).y - y) * 60).toBeCloseTo(14, 1);
    expectRange(
      seeds(150).map((seed) => firings(begin(seed), 151)[place][0]),
      least,
      most,
    );
  },
);

test('later shots come every 0.8–2.8 s, and fall at 230 through a field 640 high', () => {
  expectRange(
    seeds(15).flatMap((seed) => firings(start('cannon', { seed }), 1800).flatMap(gaps)),
    0.8,
    2.8,
  );
  const run = start('cannon');
  makeSafe(run);
  const [bullet] = follow(run, run.world.bullets, 400);
  expect(fallOf(bullet)).toBeCloseTo(230, 1);
  expect(bullet.path.at(-1)?.y).toBeGreaterThan(640);
});

test('enemies turn at the walls, and at random 0.4 times a second', () => {
  const paths = seeds(40).flatMap((seed) => {
    const run = truce(start('cannon', { seed }));
    return follow(run, run.world.enemies, 1800).map(({ path }) => path.map(({ x }) => x));
  });
  expect(paths.length).toBe(80);
  const xs = paths.flat().toSorted((a, b) => a - b);
  expect([xs[0], xs.at(-1)]).toEqual([expect.closeTo(27, 1), expect.closeTo(333, 1)]);
  const whims = paths.flatMap((path) =>
    path.filter((x, at) => (x - path[at - 1]) * (path[at + 1] - x) < 0 && x > 28 && x < 332),
  );
  expect(Math.abs(whims.length / (80 * 30) - 0.4)).toBeLessThan(0.04);
});

test('a shot hits when its centre is inside the 54 × 50 of an enemy', () => {
  expect(shotReach(4, 1, 0)).toBeCloseTo(27, 1);
  expect(shotReach(4, 0, 1)).toBeCloseTo(25, 1);
});

/** A game with one bullet standing still. */
const underFire = (x: number, y: number) => {
  const run = start('cannon');
  until(run, () => run.world.bullets.alive > 0);
  pin(run, run.world.bullets.first, x, y);
  return run;
};

test('a bullet whose centre is inside the 50 × 56 of the cannon loses the game', () => {
  const losesTo = (x: number, y: number) => {
    const run = underFire(180 + x, 580 + y);
    tick(run);
    return run.world.progress.outcome === Outcome.Lost;
  };
  expect(reachOf((x) => losesTo(x, 0))).toBeCloseTo(25, 1);
  expect(reachOf((y) => losesTo(0, -y))).toBeCloseTo(28, 1);
});

test('a jump is not swept', () => {
  const run = underFire(250, 580);
  tick(run, packCommand(140, 0, 0));
  expect([centre(run, run.world.players.first).x, isOver(run)]).toEqual([320, false]);
  tick(run, packCommand(-70, 0, 0));
  expect(isOver(run)).toBe(true);
});

test("an enemy's lower edge reaching the cannon's top loses, wherever it is", () => {
  const run = truce(start('cannon'));
  const ticks = until(run, () => isOver(run), packCommand(-500, 0, 0));
  expect(run.world.progress.outcome).toBe(Outcome.Lost);
  expect(ticks).toBe(Math.ceil(((580 - 28 - 85) / 14) * 60));
});

test('one hit downs each enemy, and downing them all wins', () => {
  const run = truce(start('cannon'));
  const { enemies, shots, progress } = run.world;
  const outcomes = living(run, enemies).map((id) => {
    pin(run, id, 180, 400);
    tick(run, FIRE);
    until(run, () => shots.alive === 0);
    return progress.outcome;
  });
  expect(outcomes).toEqual([Outcome.Playing, Outcome.Cleared]);
  expect(shots.spawned).toBe(2);
});

describe('Tinker', () => {
  test("sets the cannon's speed, the interval and the shots' speed", () => {
    const run = truce(tinkered({ speed: 600, interval: 100, shotSpeed: 200 }));
    expect(holdKey(run, run.world.rules.ship, 6, 1, 0)).toBe(60);
    const shots = follow(run, run.world.shots, 40, FIRE);
    expect(new Set(gaps(shots.map(({ born }) => born)))).toEqual(new Set([6]));
    expect(fallOf(shots[0])).toBeCloseTo(-200, 1);
  });

  test('extra shot size counts in hits, and a smaller shot still hits with its centre', () => {
    expect(shotReach(14, 1, 0)).toBeCloseTo(27 + 10, 1);
    expect(shotReach(2, 1, 0)).toBeCloseTo(27, 1);
  });

  test('spaces more enemies evenly', () => {
    const lineUp = (enemies: number) => {
      const run = tinkered({ enemies });
      return living(run, run.world.enemies).map((id) => centre(run, id));
    };
    expect(seeds(12).map((count) => lineUp(count).length)).toEqual(seeds(12));
    expect(lineUp(5).slice(2)).toEqual([90, 180, 270].map((x) => ({ x, y: 120 })));
    expect(lineUp(9).slice(7)).toEqual([120, 240].map((x) => ({ x, y: 180 })));
  });

  test('loses no shot at its extremes', () => {
    const run = truce(tinkered({ interval: 50, shotSpeed: 120, enemies: 1 }));
    run.world.Health.covered[run.world.enemies.first] = 1;
    play(run, 600, FIRE);
    expect(run.world.shots.spawned).toBe(200);
  });

  test('is read from a set-up, where stock values are no tinkering', () => {
    const read = (tinker: string) => parseSetup({ mode: 'cannon', tinker }, rulesets).tinker;
    expect(read('enemies:5, SHOTSIZE:12')).toEqual({ ...stock, enemies: 5, shotSize: 12 });
    expect(read('enemies:2')).toBeUndefined();
  });

  test.each([
    ['cannon', 'enemies:13', /enemies must be a whole number from 1 to 12, not "13"/],
    ['cannon', 'interval:0', /interval must be a whole number from 50 to 1000/],
    ['cannon', 'speed:1e3', /speed must be a whole number/],
    ['cannon', 'speed', /speed must be a whole number/],
    ['cannon', '__proto__:1', /Unknown Tinker value "__proto__"/],
    ['rally', 'enemies:3', /rally mode has no tinker/],
  ])('refuses %s with %s', (mode, tinker, message) => {
    expect(() => parseSetup({ mode, tinker }, rulesets)).toThrow(message);
  });
});
