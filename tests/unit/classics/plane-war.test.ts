import { describe, expect, test } from 'vitest';
import { Happening } from '../../../src/core/events';
import { isOver } from '../../../src/run/run';
import { killAll } from '../../../src/world/pool';
import { spawnEnemy } from '../../../src/world/spawn';
import {
  centre,
  fallOf,
  follow,
  gaps,
  happenings,
  holdFire,
  holdKey,
  living,
  makeSafe,
  pin,
  play,
  reachOf,
  shoved,
  start,
  tick,
  until,
} from './play';

const quiet = () => {
  const run = start('plane-war');
  makeSafe(run);
  holdFire(run);
  return run;
};

/** A game with one enemy of a kind standing still, before any other has come. */
const facing = (kind: number, x: number, y: number) => {
  const run = start('plane-war');
  const enemy = spawnEnemy(run.world, run.world.rules.arrivals[kind].enemy, x, y, 1);
  return { run, enemy };
};

test('the ground scrolls at 33.3', () => {
  const run = quiet();
  play(run, 600);
  expect(run.world.progress.distance / 10).toBeCloseTo(33.3, 1);
});

test('a 60 × 70 ship starts at (170, 530), and stays inside a field of 400 × 630', () => {
  const run = quiet();
  expect(centre(run, run.world.players.first)).toEqual({ x: 170 + 30, y: 530 + 35 });
  expect(shoved(run, -500, -500)).toEqual({ x: 30, y: 35 });
  expect(shoved(run, 500, 500)).toEqual({ x: 400 - 30, y: 630 - 35 });
});

test('keys move it at 300', () => {
  const run = quiet();
  expect(holdKey(run, run.world.rules.ship, 60, 0, -1)).toBe(300);
});

test('it fires every 0.2 s, from 35 above it, and shots rise at 400', () => {
  const run = start('plane-war');
  const shots = follow(run, run.world.shots, 59);
  expect(gaps(shots.map(({ born }) => born))).toEqual([12, 12, 12, 12]);
  expect(shots[0].path[0].x).toBeCloseTo(200, 3);
  expect(shots[0].path[0].y - 10).toBeCloseTo(530 - 35, 3);
  expect(fallOf(shots[0])).toBeCloseTo(-400, 1);
});

test('one enemy a second enters wholly inside the field and falls at 133.3; 70% are small', () => {
  const run = quiet();
  const enemies = follow(run, run.world.enemies, 60 * 1000);
  expect(new Set(gaps(enemies.map(({ born }) => born)))).toEqual(new Set([60]));
  expect(fallOf(enemies[0])).toBeCloseTo(133.3, 1);
  const small = enemies.filter(({ path }) => path[0].y === -15).map(({ path }) => path[0].x);
  const large = enemies.filter(({ path }) => path[0].y === -32.5).map(({ path }) => path[0].x);
  expect(small.length + large.length).toBe(1000);
  expect(Math.abs(small.length - 700)).toBeLessThan(45);
  for (const [xs, half] of [
    [small, 20],
    [large, 25],
  ] as const) {
    for (const room of [Math.min(...xs) - half, 400 - half - Math.max(...xs)]) {
      expect(room).toBeGreaterThanOrEqual(0);
      expect(room).toBeLessThan(10);
    }
  }
});

describe.each([
  { name: 'small', kind: 0, width: 40, height: 30, hits: 3, points: 100 },
  { name: 'large', kind: 1, width: 50, height: 65, hits: 5, points: 300 },
])('a $name enemy', ({ kind, width, height, hits, points }) => {
  test(`takes ${hits} hits and gives ${points} points`, () => {
    const { run } = facing(kind, 200, 450);
    let struck = 0;
    until(run, () => {
      struck += happenings(run, Happening.Impact);
      return run.world.tally.score > 0;
    });
    expect([struck, run.world.tally.score]).toEqual([hits, points]);
  });

  test(`is ${width} × ${height} to a shot of 10 × 20`, () => {
    const isHitAt = (x: number, y: number) => {
      const { run } = facing(kind, 200, 200);
      tick(run);
      pin(run, run.world.shots.first, 200 + x, 200 + y);
      tick(run);
      return happenings(run, Happening.Impact) > 0;
    };
    expect(reachOf((x) => isHitAt(x, 0))).toBeCloseTo((width + 10) / 2, 1);
    expect(reachOf((y) => isHitAt(0, y))).toBeCloseTo((height + 20) / 2, 1);
  });

  test('ends the game by overlapping the ship by more than 20 on both axes', () => {
    const endsWith = (overlapX: number, overlapY: number) => {
      const { run } = facing(kind, 200 + (60 + width) / 2 - overlapX, 565 - (70 + height) / 2 + overlapY);
      holdFire(run);
      play(run, 3);
      return isOver(run);
    };
    expect([endsWith(20.05, 20.05), endsWith(20, 28), endsWith(28, 20)]).toEqual([true, false, false]);
  });
});

test('a shot hurts one enemy, once', () => {
  const { run } = facing(0, 200, 400);
  const { world } = run;
  spawnEnemy(world, world.rules.arrivals[0].enemy, 200, 400, 1);
  tick(run);
  world.Emitter.pattern[world.players.first] = 0;
  play(run, 40);
  expect(
    living(run, world.enemies)
      .map((id) => world.Health.points[id])
      .toSorted((a, b) => a - b),
  ).toEqual([2, 3]);
  expect(world.shots.alive).toBe(0);
});

test('it counts the enemies that escape, and not those that are downed', () => {
  const run = start('plane-war');
  const { tally, enemies } = run.world;
  makeSafe(run);
  play(run, 60 * 60);
  expect(tally.downed).toBeGreaterThan(0);
  expect(tally.escaped).toBe(60 - tally.downed - enemies.alive);
  const { escaped } = tally;
  killAll(run.world, enemies);
  play(run, 60 * 4);
  expect(tally.escaped).toBe(escaped);
});
