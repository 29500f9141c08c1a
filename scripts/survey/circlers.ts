/** Two lazy ways to score, which the rules must not reward. Both fly at the ace's top speed. */
import { packCommand, type Command } from '../../src/core/command';
import { cos, headingOf, length, sin } from '../../src/core/maths';
import type { Point } from '../../src/core/path';
import { PER_TICK } from '../../src/core/time';
import type { Pilot } from '../../src/pilot/pilot';
import { ACE, pilots } from '../../src/pilot/pilots';
import { findBoss } from '../../src/world/lookups';
import { NONE } from '../../src/world/pool';
import type { World } from '../../src/world/world';

const STRIDE = ACE.speed * PER_TICK;

const circleAround = ({ players, Position }: World, centre: Point, radius: number): Command => {
  const x = Position.x[players.first] - centre.x;
  const y = Position.y[players.first] - centre.y;
  const angle = headingOf(x, y) + STRIDE / radius;
  const dx = sin(angle) * radius - x;
  const dy = cos(angle) * radius - y;
  const share = Math.min(1, STRIDE / length(dx, dy));
  return packCommand(dx * share, dy * share, 0);
};

/** Circles where the ship starts, and looks at nothing. */
export const blindCircler =
  (radius: number): Pilot =>
  (world) =>
  () =>
    circleAround(world, { x: world.rules.startX, y: world.rules.startY }, radius);

/** Flies as the looper does until a boss has come, and then round and round it, `clearance` outside its hull. */
export const bossOrbiter =
  (clearance: number): Pilot =>
  (world, seed) => {
    const { Boss, Collider, Position } = world;
    const looper = pilots.looper(world, seed);
    return () => {
      const command = looper();
      const boss = findBoss(world);
      if (boss === NONE || Boss.phase[boss] === 0) return command;
      const hull = length(Collider.halfWidth[boss], Collider.halfHeight[boss]) + Collider.radius[boss];
      return circleAround(world, { x: Position.x[boss], y: Position.y[boss] }, hull + clearance);
    };
  };
