/**
 * A ball whose centre is still in front of a paddle is returned by any touch, and is set clear of the
 * paddle's face, so that one contact gives one bounce. Once its centre is past the face it has been
 * missed: the paddle is solid, but can only turn or push it sideways, and stops short of pinching it.
 */
import { Happening } from '../../src/core/events';
import { clamp, cos, headingOf, length, sin } from '../../src/core/maths';
import type { CourtRules } from '../../src/core/rules/classics';
import { NO_CONTACT, sweep } from '../../src/core/sweep';
import { PER_TICK } from '../../src/core/time';
import { announce } from '../../src/world/announce';
import { axesOf } from '../../src/world/court';
import { NONE } from '../../src/world/pool';
import type { System } from '../../src/world/space';
import type { World } from '../../src/world/world';

/** The ball's path is followed in straight pieces of about this length, each swept against the paddle. */
const PIECE = 2;
/** The gap left after a contact: more than a 32-bit position can be off by. */
const SKIN = 1 / 128;

/** Serves the ball, and gives it the velocity that ends this tick where its bounces take it. */
export const bouncing: System<World<CourtRules>> = (world) => {
  const { players, balls, events, rules, Ball, Player } = world;
  const { along, across } = axesOf(world);
  const { radius } = rules.ball.shape;
  const ball = balls.first;
  /** Where the ball has got to within the tick, and its move in the present piece. */
  const at = { along: 0.5, across: 0.5, moveAlong: 0.5, moveAcross: 0.5 };
  /** Once a paddle has stopped short, it spends the rest of the tick at the end of its move. */
  let stopped = NONE;

  const slidTo = (paddle: number, done: number): number =>
    across.position[paddle] + across.velocity[paddle] * (paddle === stopped ? 1 : done);

  const report = (type: Happening, value: number): void => {
    const event = announce(world, type, ball, value);
    const liesAlongX = along.position === world.Position.x;
    events.x[event] = liesAlongX ? at.along : at.across;
    events.y[event] = liesAlongX ? at.across : at.along;
  };

  const fly = (pieces: number): void => {
    const from = at.across;
    const free = from + across.course[ball] / pieces;
    const inside = clamp(free, radius, across.size - radius);
    at.moveAlong = along.course[ball] / pieces;
    at.along += at.moveAlong;
    at.across = 2 * inside - free;
    at.moveAcross = at.across - from;
    if (inside === free) return;
    across.course[ball] *= -1;
    report(Happening.Bounced, 0);
  };

  /** `offset` is how far from the paddle's middle the ball met it. */
  const giveBack = (paddle: number, offset: number): void => {
    const back = -Math.sign(along.course[ball]);
    const plain = headingOf(across.course[ball], Math.abs(along.course[ball]));
    const steer = (rules.steer * offset) / (across.halfSize[paddle] + radius);
    const heading = clamp(plain + steer, -rules.steepest, rules.steepest);
    Ball.pace[ball] = Math.min(Ball.pace[ball] * rules.paceFactor + rules.paceGain, rules.mostPace);
    across.course[ball] = sin(heading) * Ball.pace[ball] * Math.SQRT2 * PER_TICK;
    along.course[ball] = cos(heading) * Ball.pace[ball] * Math.SQRT2 * PER_TICK * back;
    at.along = along.position[paddle] + (along.halfSize[paddle] + radius + SKIN) * back;
    Ball.rally[ball]++;
    Player.returns[paddle]++;
    report(Happening.Returned, paddle - players.first);
  };

  /** Keeps a missed ball on its `side` of a paddle that has made the share `done` of its move. */
  const fendOff = (paddle: number, side: number, done: number): void => {
    const behind = Math.max(0, Math.abs(at.along - at.moveAlong - along.position[paddle]) - along.halfSize[paddle]);
    const isPast = behind > 0 && (at.along - along.position[paddle]) * at.moveAlong > 0;
    const reach = isPast ? Math.sqrt(Math.max(0, radius * radius - behind * behind)) : radius;
    const clearance = (across.halfSize[paddle] + reach + SKIN) * side;
    const clear = slidTo(paddle, done) + clearance;
    const inside = clamp(clear, radius, across.size - radius);
    if ((inside - at.across) * side > 0) at.across = inside;
    if (inside !== clear) {
      across.velocity[paddle] = inside - clearance - across.position[paddle];
      stopped = paddle;
    }
    if (isPast || Ball.glanced[ball] !== 0) return;
    Ball.glanced[ball] = 1;
    across.course[ball] = Math.abs(across.course[ball]) * side;
    report(Happening.Bounced, 0);
  };

  const meetPaddle = (piece: number, pieces: number): void => {
    const firstIsAhead = (along.position[players.first] - along.position[players.first + 1]) * at.moveAlong > 0;
    const paddle = players.first + (firstIsAhead ? 0 : 1);
    const from = slidTo(paddle, piece / pieces);
    const done = (piece + 1) / pieces;
    const depth = at.along - at.moveAlong - along.position[paddle];
    const offset = at.across - at.moveAcross - from;
    const drift = at.moveAcross - (slidTo(paddle, done) - from);
    const time = sweep(depth, offset, at.moveAlong, drift, along.halfSize[paddle], across.halfSize[paddle], radius);
    if (time === NO_CONTACT) return;
    const isInFront = -(depth + at.moveAlong * time) * Math.sign(at.moveAlong) > along.halfSize[paddle];
    if (isInFront) giveBack(paddle, offset + drift * time);
    else fendOff(paddle, Math.sign(offset + drift * time), done);
  };

  return () => {
    at.along = along.position[ball];
    at.across = across.position[ball];
    if (Ball.wait[ball] > 0) {
      if (--Ball.wait[ball] === 0) report(Happening.Served, 0);
      return;
    }
    stopped = NONE;
    const pieces = Math.ceil(length(along.course[ball], across.course[ball]) / PIECE);
    for (let piece = 0; piece < pieces; piece++) {
      fly(pieces);
      meetPaddle(piece, pieces);
    }
    along.velocity[ball] = at.along - along.position[ball];
    across.velocity[ball] = at.across - across.position[ball];
  };
};
