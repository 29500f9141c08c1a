import { expect, test } from 'vitest';
import { packCommand } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import { isOver, type Run } from '../../../src/run/run';
import type { ThunderRules } from '../../../src/core/rules/classics';
import { spawnEnemy, spawnPickup } from '../../../src/world/spawn';
import {
  centre,
  fallOf,
  follow,
  gaps,
  happenings,
  holdFire,
  holdKey,
  makeSafe,
  play,
  put,
  reachOf,
  shoved,
  start,
  tick,
  until,
  type Track,
} from './play';

const unarmed = () => {
  const run = start('thunder');
  holdFire(run);
  return run;
};

/** With no lifetime to ease through, it stands still. */
const stand = ({ world }: Run<ThunderRules>, x: number, y: number) =>
  spawnEnemy(world, world.rules.arrivals[0].enemy, x, y, 1);

/** The share of the way gone after each quarter of three seconds. `late` is the ticks that it had flown when first seen. */
const quarters = ({ path }: Track, from: number, to: number, late: number) =>
  [45, 90, 135, 179].map((age) => Number(((path[age - late].y - from) / (to - from)).toFixed(2)));

test('a 50 × 54 ship starts at the bottom centre, and stays inside a field of 500 × 400', () => {
  const run = unarmed();
  expect(centre(run, run.world.players.first)).toEqual({ x: 250, y: 400 - 27 });
  expect(shoved(run, -500, -500)).toEqual({ x: 25, y: 27 });
  expect(shoved(run, 500, 500)).toEqual({ x: 475, y: 373 });
});

test('a key moves it 5 a press, and at 150 once held for 0.25 s', () => {
  const moved = (ticks: number) => {
    const run = unarmed();
    return holdKey(run, run.world.rules.ship, ticks, -1, 0);
  };
  expect([moved(1), moved(15), moved(16), moved(75)]).toEqual([5, 5, 7.5, 155]);
});

test('it fires every 0.5 s from 54 above it, and a shot eases to the top in 3 s', () => {
  const run = start('thunder');
  makeSafe(run);
  const shots = follow(run, run.world.shots, 200);
  expect(new Set(gaps(shots.map(({ born }) => born)))).toEqual(new Set([30]));
  const [first] = shots;
  expect(first.path[0].x).toBeCloseTo(250, 3);
  expect(first.path[0].y - 22).toBeCloseTo(346 - 54, 1);
  expect(quarters(first, 346 - 54 + 22, 22, 1)).toEqual([0.15, 0.5, 0.85, 1]);
  // It arrives, and is gone, in its 180th tick.
  expect(first.path.length).toBe(179);
});

test('a shot fired from the top starts at the top', () => {
  const run = start('thunder');
  makeSafe(run);
  tick(run, packCommand(0, -500, 0));
  const [, second] = follow(run, run.world.shots, 100);
  expect(new Set(second.path.map(({ y }) => y - 22))).toEqual(new Set([0]));
});

test('one enemy a second enters wholly inside the field, and eases from -54 to 454 in 3 s', () => {
  const run = unarmed();
  makeSafe(run);
  const enemies = follow(run, run.world.enemies, 60 * 500);
  expect(new Set(gaps(enemies.map(({ born }) => born)))).toEqual(new Set([60]));
  const { path } = enemies[0];
  expect(path[0].y - 27).toBe(-54);
  expect(path.length).toBe(180);
  expect(path[179].y - 27).toBeCloseTo(454, 0);
  expect(quarters(enemies[0], -27, 481, 0)).toEqual([0.15, 0.5, 0.85, 1]);
  const xs = enemies.map((enemy) => enemy.path[0].x);
  for (const room of [Math.min(...xs) - 25, 475 - Math.max(...xs)]) {
    expect(room).toBeGreaterThanOrEqual(0);
    expect(room).toBeLessThan(6);
  }
});

test('one hit downs an enemy, and the shot flies on to the next', () => {
  const run = start('thunder');
  tick(run);
  run.world.Emitter.pattern[run.world.players.first] = 0;
  stand(run, 250, 262);
  stand(run, 250, 215);
  play(run, 58);
  expect([run.world.tally.downed, run.world.shots.alive]).toEqual([2, 1]);
});

test('a shot is 10 × 44 and an enemy 50 × 54', () => {
  const isHitAt = (x: number, y: number) => {
    const run = start('thunder');
    stand(run, 250 + x, 314 - y);
    tick(run);
    return run.world.tally.downed > 0;
  };
  expect(reachOf((x) => isHitAt(x, 0))).toBeCloseTo(30, 1);
  expect(reachOf((y) => isHitAt(0, y))).toBeCloseTo(49, 1);
});

test('any overlap with the ship is a crash, and a touch is not', () => {
  const crashesAt = (x: number, y: number) => {
    const run = unarmed();
    stand(run, 250 + x, 373 - y);
    tick(run);
    return happenings(run, Happening.ShipLost) > 0;
  };
  expect([crashesAt(49.95, 53.95), crashesAt(50, 0), crashesAt(0, 54)]).toEqual([true, false, false]);
});

test('a crash costs one of three lives, and gives 2 s of safety', () => {
  const run = unarmed();
  stand(run, 250, 373);
  const ticks = [1, 2, 3].map(() => until(run, () => happenings(run, Happening.ShipLost) > 0));
  expect(ticks).toEqual([1, 121, 121]);
  expect(isOver(run)).toBe(true);
});

test('a downed enemy drops a coin that falls at 100, and the score counts the coins collected', () => {
  const run = start('thunder');
  stand(run, 250, 270);
  const [coin] = follow(run, run.world.pickups, 35);
  expect(coin.path[0]).toEqual({ x: 250, y: 270 });
  expect(fallOf(coin)).toBeCloseTo(100, 1);
  expect(run.world.tally.score).toBe(0);
  play(run, 20);
  expect(run.world.tally.score).toBe(1);
});

test('a coin is 20 across', () => {
  const reach = reachOf((x) => {
    const run = unarmed();
    const coin = spawnPickup(run.world, run.world.rules.arrivals[0].enemy.drops[0], 0, 0);
    put(run, coin, 250 + x, 360);
    play(run, 3);
    return run.world.tally.score === 1;
  });
  expect(reach).toBeCloseTo(25 + 10, 1);
});
