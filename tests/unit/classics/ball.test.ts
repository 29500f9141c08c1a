import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Happening } from '../../../src/core/events';
import { axesOf } from '../../../src/world/court';
import { slide, throwBall } from './court';
import { happenings, start, tick, until } from './play';

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 10_000 }).map((n) => min + ((max - min) * n) / 10_000);
const STEEPEST = Math.PI / 3;
const angles = between(-STEEPEST, STEEPEST);
/** Far beyond the games' own limits too: the fastest crosses a field in a few ticks. */
const paces = fc.oneof(between(60, 700), between(700, 6000));
/** Standing, nudging and flicking from wall to wall. */
const moves = fc.array(fc.oneof(fc.constant(0), between(-8, 8), between(-60, 60), between(-500, 500)), {
  minLength: 1,
  maxLength: 12,
});

describe.each([
  { mode: 'crash-ball', paddle: 0 },
  { mode: 'crash-ball', paddle: 1 },
  { mode: 'rally', paddle: 0 },
  { mode: 'rally', paddle: 1 },
] as const)('$mode, paddle $paddle', ({ mode, paddle }) => {
  const court = () => {
    const run = start(mode);
    const { along, across } = axesOf(run.world);
    const id = run.world.players.first + paddle;
    const ball = run.world.balls.first;
    const { radius } = run.world.rules.ball.shape;
    const toward = Math.sign(along.position[id] - along.size / 2);
    const face = along.position[id] - along.halfSize[id] * toward;
    /** Rally's computer is made to move as a player might, in place of its own chasing. */
    const isComputer = paddle >= run.world.commands.length;
    let wish = 0;
    const force = () => {
      const room = across.halfSize[id];
      across.velocity[id] =
        Math.min(Math.max(across.position[id] + wish, room), across.size - room) - across.position[id];
    };
    const forced = { ...run, systems: isComputer ? run.systems.with(1, force) : run.systems };
    return {
      run: forced,
      along,
      across,
      id,
      ball,
      radius,
      toward,
      face,
      move: (distance: number) => {
        wish = distance;
        tick(forced, ...run.world.commands.map((_, player) => (player === paddle ? slide(distance) : 0)));
      },
      /** How far the ball's centre is in front of the paddle's face, and to one side of its middle. */
      depth: () => (face - along.position[ball]) * toward,
      offset: () => across.position[ball] - across.position[id],
    };
  };
  type Court = ReturnType<typeof court>;

  /** From the paddle's edge to the ball's. */
  const gapAt = ({ along, across, id, radius }: Court, depth: number, offset: number) =>
    Math.hypot(
      Math.max(0, depth, -depth - 2 * along.halfSize[id]),
      Math.max(0, Math.abs(offset) - across.halfSize[id]),
    ) - radius;

  test('at any speed, angle and paddle motion: no overlap, no second bounce, no passing through, no leaving', () => {
    let [returns, glances] = [0, 0];
    fc.assert(
      fc.property(
        between(0, 1),
        between(0, 1),
        between(0.1, 40),
        angles,
        paces,
        moves,
        (height, place, lead, angle, pace, slides) => {
          const view = court();
          const { run, along, across, id, ball, radius, toward, face, move, depth, offset } = view;
          const room = across.halfSize[id];
          across.position[id] = room + place * (across.size - 2 * room);
          throwBall(
            run,
            paddle,
            face - (radius + lead) * toward,
            radius + height * (across.size - 2 * radius),
            angle,
            pace,
          );
          const faults = new Set<string>();
          const check = (holds: boolean, fault: string) => holds || faults.add(fault);
          let returned = 0;
          for (let count = 0; depth() < 60; count++) {
            const before = { depth: depth(), offset: offset() };
            move(slides[count % slides.length]);
            returned += happenings(run, Happening.Returned);
            check(across.position[id] >= room && across.position[id] <= across.size - room, 'the paddle left');
            check(before.depth > 0 || happenings(run, Happening.Returned) === 0, 'returned from behind');
            if (happenings(run, Happening.PointScored) > 0) {
              check(returned === 0, 'scored after a return');
              break;
            }
            check(gapAt(view, depth(), offset()) >= 0, 'inside the paddle');
            check(across.position[ball] >= radius && across.position[ball] <= across.size - radius, 'through a wall');
            check(along.position[ball] >= radius && along.position[ball] <= along.size - radius, 'past the end');
            check(returned > 0 ? depth() >= radius : depth() < before.depth, 'stuck');
            const isBeside = (at: number) => at < radius && at > -2 * along.halfSize[id];
            check(!isBeside(before.depth) || !isBeside(depth()) || before.offset * offset() > 0, 'swiped through');
            if (faults.size > 0) break;
            glances += run.world.Ball.glanced[ball];
          }
          check(returned <= 1, 'returned twice');
          returns += returned;
          expect([...faults]).toEqual([]);
        },
      ),
      { numRuns: 1500 },
    );
    expect(Math.min(returns, glances)).toBeGreaterThan(100);
  });

  test('a ball whose path meets the moving face comes back, at any speed', () => {
    fc.assert(
      fc.property(
        between(-1, 1),
        angles,
        paces,
        between(-1, 1),
        between(0.02, 0.98),
        (aim, angle, pace, swing, when) => {
          const { run, across, id, radius, toward, face, move } = court();
          // They meet in the middle of the field, part of the way through the first tick.
          const stride = Math.round(swing * 50);
          const lead = Math.min(((pace * Math.SQRT2) / 60) * when, 50);
          const time = lead / ((pace * Math.SQRT2) / 60);
          across.position[id] = across.size / 2 - stride * time;
          const height = across.size / 2 + aim * across.halfSize[id] - Math.sin(angle) * lead;
          throwBall(run, paddle, face - (radius + Math.cos(angle) * lead) * toward, height, angle, pace);
          move(stride);
          expect(happenings(run, Happening.Returned)).toBe(1);
        },
      ),
      { numRuns: 400 },
    );
  });

  test('a diagonal near miss of a corner is a miss, and as near a hit is a hit', () => {
    fc.assert(
      fc.property(
        between(0.2, STEEPEST),
        paces,
        fc.constantFrom(1, -1),
        between(0.05, 1),
        fc.boolean(),
        (slant, pace, side, margin, misses) => {
          const { run, across, id, ball, radius, toward, face, move, depth } = court();
          // The ball flies outward past the corner. At its nearest, its box overlaps the paddle's either way.
          const away = radius + (misses ? margin : -margin);
          const [nearDepth, nearOffset] = [Math.sin(slant) * away, across.halfSize[id] + Math.cos(slant) * away];
          across.position[id] = across.size / 2 - side * 20;
          const from = { depth: nearDepth + Math.cos(slant) * 12, offset: nearOffset - Math.sin(slant) * 12 };
          throwBall(
            run,
            paddle,
            face - from.depth * toward,
            across.position[id] + from.offset * side,
            slant * side,
            pace,
          );
          let returned = 0;
          while (returned === 0 && depth() > 0 && run.world.Ball.wait[ball] === 0) {
            move(0);
            returned += happenings(run, Happening.Returned);
          }
          expect([returned, run.world.Ball.glanced[ball]]).toEqual([misses ? 0 : 1, 0]);
        },
      ),
      { numRuns: 400 },
    );
  });

  test('a ball that is behind the paddle keeps its course, however the paddle moves', () => {
    fc.assert(
      fc.property(
        between(0.3, 0.7),
        between(0.1, 6),
        angles,
        between(60, 700),
        moves,
        (height, past, angle, pace, slides) => {
          const view = court();
          const { run, along, across, id, ball, toward, face, move, depth, offset } = view;
          throwBall(run, paddle, face + (2 * along.halfSize[id] + past) * toward, across.size * height, angle, pace);
          across.position[id] = height > 0.5 ? across.halfSize[id] : across.size - across.halfSize[id];
          fc.pre(gapAt(view, depth(), offset()) > 0);
          const course = along.course[ball];
          for (let count = 0; run.world.Ball.wait[ball] === 0; count++) {
            expect([along.course[ball], run.world.Ball.glanced[ball]]).toEqual([course, 0]);
            move(slides[count % slides.length]);
          }
        },
      ),
      { numRuns: 200 },
    );
  });

  test('the middle gives a plain bounce and the ends steer, never so steeply that the ball fails to cross', () => {
    const leaves = (angle: number, aim: number) => {
      const { run, along, across, id, ball, radius, toward, face, move } = court();
      across.position[id] = across.size / 2;
      const height = across.size / 2 + aim * across.halfSize[id] - Math.tan(angle) * 0.5;
      throwBall(run, paddle, face - (radius + 0.5) * toward, height, angle, 200);
      move(0);
      const [at, from] = [along.position[ball], across.position[ball]];
      move(0);
      const left = Math.atan2(across.position[ball] - from, (at - along.position[ball]) * toward);
      // Within 5 s it is at the other end, returned or not.
      const arrives = () => happenings(run, Happening.Returned) + happenings(run, Happening.PointScored) > 0;
      expect(until(run, arrives)).toBeLessThan(300);
      return left;
    };
    fc.assert(
      fc.property(angles, between(0.1, 1), (angle, aim) => {
        const [low, plain, high] = [-aim, 0, aim].map((place) => leaves(angle, place));
        expect(plain).toBeCloseTo(angle, 3);
        expect(high - low).toBeGreaterThan(0.05);
        expect(Math.max(high, -low)).toBeLessThan(STEEPEST + 0.001);
      }),
      { numRuns: 60 },
    );
  });
});
