/** What the ball games' systems share. */
import { randomBetween } from '../core/random';
import type { CourtRules, Serve } from '../core/rules/classics';
import { PER_TICK } from '../core/time';
import type { World } from './world';

/** One axis of a court, so that the same code plays a game whichever way it lies. */
export interface Axis {
  readonly size: number;
  readonly position: Float32Array;
  readonly velocity: Float32Array;
  readonly course: Float32Array;
  readonly halfSize: Float32Array;
}

/** `along` runs from goal to goal, and `across` from wall to wall. */
export const axesOf = (world: World<CourtRules>): { along: Axis; across: Axis } => {
  const { rules, Position, Velocity, Ball, Collider } = world;
  const { width, height } = rules.field;
  const x = { size: width, position: Position.x, velocity: Velocity.x, course: Ball.courseX };
  const y = { size: height, position: Position.y, velocity: Velocity.y, course: Ball.courseY };
  const axes = [
    { ...x, halfSize: Collider.halfWidth },
    { ...y, halfSize: Collider.halfHeight },
  ];
  const [across, along] = rules.paddles[0].rail === 'x' ? axes : axes.toReversed();
  return { along, across };
};

const direction = ({ progress }: World, toward: number): number =>
  toward || (randomBetween(progress, 0, 1) < 0.5 ? -1 : 1);

/** Sets the ball down to wait for its serve. */
export const placeBall = (world: World<CourtRules>, serve: Serve): void => {
  const { rules, Ball, Position, Velocity } = world;
  const ball = world.balls.first;
  Position.x[ball] = serve.x;
  Position.y[ball] = serve.y;
  Velocity.x[ball] = 0;
  Velocity.y[ball] = 0;
  Ball.courseX[ball] = direction(world, serve.towardX) * rules.servePace * PER_TICK;
  Ball.courseY[ball] = direction(world, serve.towardY) * rules.servePace * PER_TICK;
  Ball.pace[ball] = rules.servePace;
  Ball.wait[ball] = rules.serveDelay;
  Ball.glanced[ball] = 0;
  Ball.rally[ball] = 0;
};
