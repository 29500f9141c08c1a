import { expect, test } from 'vitest';
import { packCommand } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import { isOver } from '../../../src/run/run';
import { ballOf, flight, paces, throwBall } from './court';
import { centre, follow, happenings, holdKey, play, reachOf, shoved, start, tick, until } from './play';

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

test('30 × 70 paddles start at (50, 70) and (320, 70), and slide inside a field 200 high', () => {
  const run = start('crash-ball');
  const { first } = run.world.players;
  expect([centre(run, first), centre(run, first + 1)]).toEqual([
    { x: 65, y: 105 },
    { x: 335, y: 105 },
  ]);
  expect([shoved(run, -500, -500), shoved(run, 500, 500)]).toEqual([
    { x: 65, y: 35 },
    { x: 65, y: 165 },
  ]);
  expect([shoved(run, 500, -500, 1), shoved(run, -500, 500, 1)]).toEqual([
    { x: 335, y: 35 },
    { x: 335, y: 165 },
  ]);
});

test('both paddles move at once, and keys move one at 166.7', () => {
  const run = start('crash-ball');
  const { first } = run.world.players;
  tick(run, packCommand(0, -70, 0), packCommand(0, 20, 0));
  expect([centre(run, first).y, centre(run, first + 1).y]).toEqual([35, 125]);
  expect(holdKey(run, run.world.rules.paddles[0], 36, 0, 1) / 0.6).toBeCloseTo(166.7, 1);
});

test('the ball waits at (150, 100) for 1 s, then goes right and down at 166.7', () => {
  const run = start('crash-ball');
  play(run, 60);
  expect(ballOf(run)).toEqual({ x: 160, y: 110 });
  expect(flight(run)).toEqual(near(166.7, 166.7));
});

test('a ball 20 across bounces off the top and the bottom', () => {
  for (const [angle, wall] of [
    [1, 190],
    [-1, 10],
  ]) {
    const run = start('crash-ball');
    throwBall(run, 1, 150, 100, angle, 20);
    const [{ path }] = follow(run, run.world.balls, 300);
    const nearest = Math.min(...path.map(({ y }) => (wall - y) * angle));
    expect(nearest).toBeGreaterThanOrEqual(0);
    expect(nearest).toBeLessThan(0.25);
    expect(Math.sign(flight(run).y)).toBe(-angle);
  }
});

test('a paddle reaches 35 + 10 to each side, and its face is 15 from its centre', () => {
  const returnedAt = (offset: number) => {
    const run = start('crash-ball');
    throwBall(run, 0, 120, 105 + offset, 0, 100);
    until(run, () => run.world.events.count > 0);
    return happenings(run, Happening.Returned) > 0 ? run.world.events.x[0] : null;
  };
  expect(reachOf((offset) => offset < 80 && returnedAt(offset) !== null)).toBeCloseTo(45, 1);
  expect(returnedAt(0)).toBeCloseTo(50 + 30 + 10, 1);
});

test('each return adds 5%, up to three times as fast, and the score is the longest rally', () => {
  const run = start('crash-ball');
  const expected = Array.from({ length: 26 }, (_, index) => Math.min((500 / 3) * 1.05 ** (index + 1), 500));
  expect(paces(run, 26)).toEqual(expected.map((pace) => expect.closeTo(pace, 1)));
  throwBall(run, 0, 30, 20, 0, 400);
  until(run, () => happenings(run, Happening.PointScored) > 0);
  expect(paces(run, 2)).toEqual(expected.slice(0, 2).map((pace) => expect.closeTo(pace, 1)));
  expect(run.world.tally.score).toBe(26);
});

test.each([
  { scorer: 0, edge: 390, from: 370, restart: { x: 260, y: 110 }, toward: -1 },
  { scorer: 1, edge: 10, from: 30, restart: { x: 160, y: 110 }, toward: 1 },
])(
  'player $scorer scores at the far edge of a field 400 wide, and wins at 11',
  ({ scorer, edge, from, restart, toward }) => {
    const run = start('crash-ball');
    const { events, players, Player } = run.world;
    for (let point = 1; point <= 11; point++) {
      expect(isOver(run)).toBe(false);
      throwBall(run, 1 - scorer, from, 20, 0, 400);
      until(run, () => happenings(run, Happening.PointScored) > 0);
      expect([events.x[0], Player.points[players.first + scorer]]).toEqual([edge, point]);
      if (point === 11) break;
      play(run, 60);
      expect(ballOf(run)).toEqual(restart);
      expect(flight(run)).toEqual(near(166.7 * toward, 166.7));
    }
    expect([isOver(run), Player.points[players.first + 1 - scorer]]).toEqual([true, 0]);
  },
);
