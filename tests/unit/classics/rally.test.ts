import { expect, test } from 'vitest';
import { Happening } from '../../../src/core/events';
import { keeper } from '../../../src/pilot/classics';
import { isOver } from '../../../src/run/run';
import { Outcome } from '../../../src/world/state';
import { ballOf, flight, paces, slide, throwBall } from './court';
import { centre, follow, happenings, holdKey, play, put, reachOf, seeds, shoved, start, tick, until } from './play';

test('paddles 80 wide start at y = 608 and 32, and only the player takes a command', () => {
  const run = start('rally');
  const { players, commands } = run.world;
  expect([centre(run, players.first), centre(run, players.first + 1)]).toEqual([
    { x: 180, y: 608 },
    { x: 180, y: 32 },
  ]);
  expect([shoved(run, -500, -500), shoved(run, 500, 500)]).toEqual([
    { x: 40, y: 608 },
    { x: 320, y: 608 },
  ]);
  expect(commands.length).toBe(1);
});

test('keys move the player at 300', () => {
  const run = start('rally');
  expect(holdKey(run, run.world.rules.paddles[0], 20, 1, 0)).toBe(100);
});

test('after 1 s the ball is served down from the centre at 300 on each axis, to either side', () => {
  const sides = seeds(8).map((seed) => {
    const run = start('rally', { seed });
    play(run, 60);
    expect(ballOf(run)).toEqual({ x: 180, y: 320 });
    const { x, y } = flight(run);
    expect([Math.abs(x), y]).toEqual([expect.closeTo(300, 1), expect.closeTo(300, 1)]);
    return Math.sign(x);
  });
  expect(new Set(sides)).toEqual(new Set([1, -1]));
});

test('a ball 14 across bounces off the sides, and off a paddle of 80 × 12', () => {
  for (const [angle, wall] of [
    [1, 353],
    [-1, 7],
  ]) {
    const run = start('rally');
    throwBall(run, 0, 200, 180, angle, 20);
    const [{ path }] = follow(run, run.world.balls, 600);
    expect(Math.min(...path.map(({ x }) => (wall - x) * angle))).toBeCloseTo(0.1, 0.5);
  }
  const returnedAt = (offset: number) => {
    const run = start('rally');
    throwBall(run, 0, 580, 180 + offset, 0, 100);
    until(run, () => run.world.events.count > 0);
    return happenings(run, Happening.Returned) > 0 ? run.world.events.y[0] : null;
  };
  expect(reachOf((offset) => returnedAt(offset) !== null)).toBeCloseTo(47, 1);
  expect(returnedAt(0)).toBeCloseTo(608 - 6 - 7, 1);
});

test('the ball gains 20 a return, up to 600', () => {
  const run = start('rally');
  const expected = Array.from({ length: 18 }, (_, index) => expect.closeTo(Math.min(320 + 20 * index, 600), 1));
  expect(paces(run, 18)).toEqual(expected);
  expect(run.world.Player.returns[run.world.players.first]).toBe(9);
});

test("the computer chases the ball's present x at 300, and 60 faster after each round lost", () => {
  const run = start('rally');
  const computer = run.world.players.first + 1;
  for (let round = 0; round < 3; round++) {
    // The ball is at the left, on its way to the right.
    put(run, computer, 180, 32);
    throwBall(run, 1, 300, 20, 0.5, 300);
    play(run, 6);
    expect((180 - centre(run, computer).x) * 10).toBe(300 + 60 * round);

    throwBall(run, 1, 14, 340, 0, 300);
    until(run, () => happenings(run, Happening.PointScored) > 0);
    expect([run.world.events.y[0], run.world.tally.score, isOver(run)]).toEqual([7, round + 1, false]);
    expect(ballOf(run)).toEqual({ x: 180, y: 320 });
  }
  throwBall(run, 0, 620, 340, 0, 300);
  until(run, () => isOver(run));
  expect([run.world.events.y[0], run.world.tally.score, run.world.progress.outcome]).toEqual([633, 3, Outcome.Lost]);
});

test('the computer can be beaten, by a player no faster than the keys', () => {
  const won = seeds(6).map((seed) => {
    const run = start('rally', { seed });
    const nextCommand = keeper(300)(run.world, seed);
    for (let count = 0; count < 60 * 60; count++) tick(run, nextCommand());
    return run.world.tally.score;
  });
  expect(Math.min(...won)).toBeGreaterThanOrEqual(1);
});

test('the computer beats a player who stands still, anywhere', () => {
  const rounds = seeds(4).flatMap((seed) =>
    Array.from({ length: 57 }, (_, place) => {
      const run = start('rally', { seed });
      tick(run, slide(place * 5 - 140));
      expect(until(run, () => isOver(run))).toBeLessThan(60 * 60);
      return run.world.tally.score;
    }),
  );
  // A lucky edge can win one round.
  expect(rounds.filter((won) => won > 0).length / rounds.length).toBeLessThan(0.1);
});
