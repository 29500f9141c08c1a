/** A plain ace for each classic. It sees the present moment, and moves no faster than the campaign's ace. */
import { FIRE, packCommand } from '../core/command';
import { clamp, wrapAngle } from '../core/maths';
import type { CourtRules, ShooterRules } from '../core/rules/classics';
import { PER_TICK } from '../core/time';
import { axesOf } from '../world/court';
import type { Pool } from '../world/pool';
import type { Pilot } from './pilot';

/** It keeps this much air between itself and whatever would reach it within `LOOKAHEAD` ticks. */
const BERTH = 8;
const LOOKAHEAD = 30;
/** The distance between the places that it considers. */
const LANE = 4;
/** How far off its paddle's middle it takes the ball, as a share of the paddle's half length. */
const SLICE = 0.6;

/** Slides along its row toward the lowest enemy ahead, without crossing the path of anything about to arrive. */
export const gunner =
  (speed: number): Pilot<ShooterRules> =>
  (world) => {
    const { players, enemies, bullets, rules, Presence, Position, Velocity, Collider } = world;
    const ship = players.first;

    const threatens = (pool: Pool, x: number): boolean => {
      for (let id = pool.first; id < pool.end; id++) {
        const reachY = Collider.halfHeight[ship] + Collider.halfHeight[id] + BERTH;
        const reachX = Collider.halfWidth[ship] + Collider.halfWidth[id] + BERTH;
        const above = Position.y[ship] - Position.y[id];
        const isNear = above > -reachY && above < reachY + Velocity.y[id] * LOOKAHEAD;
        if (Presence.serial[id] !== 0 && isNear && Math.abs(Position.x[id] - x) < reachX) return true;
      }
      return false;
    };
    const isSafe = (x: number): boolean =>
      x >= rules.ship.insetX &&
      x <= rules.field.width - rules.ship.insetX &&
      !threatens(enemies, x) &&
      !threatens(bullets, x);

    const quarry = (): number => {
      let lowest = ship;
      for (let id = enemies.first; id < enemies.end; id++) {
        if (Presence.serial[id] === 0 || Position.y[id] > Position.y[ship] - 4 * rules.ship.insetY) continue;
        if (lowest === ship || Position.y[id] > Position.y[lowest]) lowest = id;
      }
      return Position.x[lowest] + (lowest === ship ? 0 : Velocity.x[lowest] * LOOKAHEAD);
    };

    return () => {
      const x = Position.x[ship];
      const stride = speed * PER_TICK;
      let move = clamp(quarry() - x, -stride, stride);
      for (let away = 0; !isSafe(x + move) && away < rules.field.width; away += LANE) {
        move = isSafe(x - away) ? -away : away;
      }
      return packCommand(clamp(move, -stride, stride), 0, FIRE);
    };
  };

/** Waits with the first paddle where the ball will come down, and takes it off centre to send it away steeply. */
export const keeper =
  (speed: number): Pilot<CourtRules> =>
  (world) => {
    const { along, across } = axesOf(world);
    const { radius } = world.rules.ball.shape;
    const paddle = world.players.first;
    const ball = world.balls.first;

    const stance = (): number => {
      const distance = along.position[paddle] - along.position[ball];
      if (distance * along.course[ball] < 0) return across.size / 2;
      const ticks = (Math.abs(distance) - along.halfSize[paddle] - radius) / Math.abs(along.course[ball]);
      // Unfolded, its bounces between the walls are a straight line: an angle that is half a turn from wall to wall.
      const room = across.size - 2 * radius;
      const folded = wrapAngle((Math.PI * (across.position[ball] - radius + across.course[ball] * ticks)) / room);
      const slice = Math.sign(folded * across.course[ball]) * across.halfSize[paddle] * SLICE;
      return radius + (room * Math.abs(folded)) / Math.PI - slice;
    };

    return () => {
      const move = clamp(stance() - across.position[paddle], -speed * PER_TICK, speed * PER_TICK);
      return packCommand(move, move, 0);
    };
  };
